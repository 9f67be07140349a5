#pragma once

#include <string>
#include <string_view>

namespace tilestride {

/// Going by a byte-order mark, or by a first character that is ASCII.
bool isUtf16(std::string_view bytes);
/// Of either byte order, without the mark. Half a character becomes U+FFFD.
std::string utf16AsUtf8(std::string_view bytes);

} // namespace tilestride
