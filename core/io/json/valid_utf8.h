#pragma once

#include <string>
#include <string_view>

namespace tilestride {

/// With U+FFFD for bytes that are not UTF-8, as a binary file or a file's name may have.
std::string validUtf8(std::string_view bytes);

} // namespace tilestride
