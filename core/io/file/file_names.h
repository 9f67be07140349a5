#pragma once

#include <string>
#include <string_view>

namespace tilestride {

/// Free text as a name that every system allows a file, and that a URL can hold. Never empty.
std::string portableFileName(std::string_view text);

} // namespace tilestride
