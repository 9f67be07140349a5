#include "core/io/file/file_names.h"

#include "core/base/text.h"

#include <algorithm>

namespace tilestride {

std::string portableFileName(std::string_view text) {
    constexpr std::size_t longest = 120;
    constexpr std::string_view reserved = "/\\:*?\"<>|#%";
    std::size_t length = std::min(text.size(), longest);
    while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80) {
        --length; // Not in the middle of a character.
    }
    std::string name(trimmed(text.substr(0, length)));
    std::ranges::replace_if(
        name, [&](char c) { return (c & 0xe0) == 0 || reserved.find(c) != std::string::npos; },
        '_');
    return name.empty() || name.starts_with('.') ? '_' + name : name;
}

} // namespace tilestride
