#pragma once

#include <functional>
#include <string_view>

namespace tilestride {

/// Offers what tells a file's kind, in the file's order, until `accept` takes one: "<map" for the
/// root element of XML; for each outermost member of JSON "layers", and then "type=map" if its
/// value is a string. It builds no document, and passes over faults for the reader to report.
void findContentMark(std::string_view bytes, const std::function<bool(std::string_view)>& accept);

} // namespace tilestride
