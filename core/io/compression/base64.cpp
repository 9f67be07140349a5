#include "core/io/compression/compression.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace tilestride {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t filler = 64;
constexpr std::uint8_t stranger = 65;

constexpr auto digitValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(stranger);
    for (const unsigned char letter : std::string_view(" \t\r\n=")) {
        values[letter] = filler;
    }
    std::uint8_t next = 0;
    for (const unsigned char letter : alphabet) {
        values[letter] = next++;
    }
    return values;
}();

} // namespace

Result<std::string> fromBase64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    char* out = bytes.data();
    std::uint32_t bits = 0;
    int digits = 0;
    for (const unsigned char letter : text) {
        const std::uint8_t value = digitValues[letter];
        if (value < filler) {
            bits = bits << 6 | value;
            if (++digits == 4) {
                *out++ = static_cast<char>(bits >> 16);
                *out++ = static_cast<char>(bits >> 8);
                *out++ = static_cast<char>(bits);
                digits = 0;
            }
        } else if (value == stranger) {
            return failure({{}, {}, "the data is not valid base64"});
        }
    }
    for (int left = digits * 6; left >= 8; left -= 8) {
        *out++ = static_cast<char>(bits >> (left - 8));
    }
    bytes.resize(out - bytes.data());
    return bytes;
}

std::string toBase64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '\0');
    char* out = text.data();
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const auto byteAt = [&](std::size_t index) -> std::uint32_t {
            return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
        };
        const std::uint32_t bits = byteAt(start) << 16 | byteAt(start + 1) << 8 | byteAt(start + 2);
        for (int shift = 18; shift >= 0; shift -= 6) {
            *out++ = alphabet[bits >> shift & 63];
        }
    }
    std::fill_n(text.rbegin(), (3 - bytes.size() % 3) % 3, '=');
    return text;
}

} // namespace tilestride
