#include "core/io/file/unicode_text.h"

#include <array>

namespace tilestride {
namespace {

bool isBigEndianUtf16(std::string_view bytes) {
    return bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
}

bool isLittleEndianUtf16(std::string_view bytes) {
    return bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
}

void appendAsUtf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> leadBits{0, 0xc0, 0xe0, 0xf0};
    std::size_t following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(leadBits[following] | code >> (6 * following));
    while (following-- > 0) {
        text += static_cast<char>(0x80 | (code >> (6 * following) & 0x3f));
    }
}

} // namespace

bool isUtf16(std::string_view bytes) {
    return isBigEndianUtf16(bytes) || isLittleEndianUtf16(bytes);
}

std::string utf16AsUtf8(std::string_view bytes) {
    const std::size_t high = isBigEndianUtf16(bytes) ? 0 : 1;
    const std::size_t count = bytes.size() / 2;
    const auto unit = [&](std::size_t index) -> char32_t {
        const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
        return index < count ? byte(2 * index + high) << 8 | byte(2 * index + 1 - high) : 0;
    };
    std::string text;
    text.reserve(count);
    for (std::size_t index = unit(0) == 0xfeff ? 1 : 0; index < count; ++index) {
        char32_t code = unit(index);
        if ((code & 0xfc00) == 0xd800 && (unit(index + 1) & 0xfc00) == 0xdc00) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit(++index) & 0x3ff));
        } else if ((code & 0xf800) == 0xd800) {
            code = 0xfffd;
        }
        appendAsUtf8(text, code);
    }
    return text;
}

} // namespace tilestride
