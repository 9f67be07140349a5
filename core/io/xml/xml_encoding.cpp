#include "core/io/xml/xml_encoding.h"

#include "core/base/text.h"
#include "core/io/file/read_error.h"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <memory>

namespace tilestride {
namespace {

using namespace std::string_view_literals;

std::string declaredEncoding(std::string_view text) {
    constexpr std::size_t longestDeclaration = 200;
    text = text.substr(0, longestDeclaration);
    text = text.substr(0, text.find("?>"));
    const auto open = text.find_first_of("\"'", text.find("encoding"));
    if (!text.starts_with("<?xml") || open == std::string_view::npos) {
        return "UTF-8";
    }
    text.remove_prefix(open + 1);
    const std::string_view name = text.substr(0, text.find_first_of("\"'"));
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    return name.empty() || lowercased(name).starts_with("utf") ? "UTF-8" : std::string(name);
}

std::string encodingOf(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("<\0"sv)) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xfe\xff") || bytes.starts_with("\0<"sv)) {
        return "UTF-16BE";
    }
    return declaredEncoding(bytes);
}

std::string converted(std::string& bytes, const std::string& encoding) {
    iconv_t handle = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) == -1) {
        throw ReadError("line 1", fmt::format("the encoding \"{}\" is not known", encoding));
    }
    const std::unique_ptr<void, decltype(&iconv_close)> closer(handle, iconv_close);

    std::string text;
    text.reserve(bytes.size());
    std::array<char, 4096> block{};
    char* in = bytes.data();
    for (std::size_t left = bytes.size(); left > 0;) {
        char* out = block.data();
        std::size_t room = block.size();
        const bool failed = iconv(handle, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
        text.append(block.data(), out);
        if (failed) {
            throw ReadError(fmt::format("line {}", std::ranges::count(text, '\n') + 1),
                            fmt::format("the text is not valid {}", encoding));
        }
    }
    return text;
}

bool isAscii(std::string_view text) {
    // Eight bytes at a time, for the sake of large layers.
    std::uint64_t all = 0;
    for (std::uint64_t some = 0; text.size() >= sizeof some; text.remove_prefix(sizeof some)) {
        std::memcpy(&some, text.data(), sizeof some);
        all |= some;
    }
    for (const unsigned char byte : text) {
        all |= byte;
    }
    return (all & 0x8080'8080'8080'8080) == 0;
}

/// All that could be invalid in UTF-8, on the lines where it stands.
std::string withoutAsciiLines(std::string_view text) {
    std::string rest;
    while (!text.empty()) {
        const std::string_view line =
            text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        rest += isAscii(line) ? "\n" : line;
        text.remove_prefix(line.size());
    }
    return rest;
}

/// The parser would turn these into text that is cut short, or is not UTF-8.
void checkCharacterReferences(std::string_view text) {
    for (auto at = text.find("&#"); at != std::string_view::npos; at = text.find("&#", at + 1)) {
        const bool hex = text.substr(at).starts_with("&#x");
        const std::string_view rest = text.substr(at + (hex ? 3 : 2));
        const std::string_view digits =
            rest.substr(0, rest.find_first_not_of("0123456789abcdefABCDEF"));
        if (digits.empty() || !rest.substr(digits.size()).starts_with(';')) {
            continue;
        }
        const auto code = parseInteger<std::uint32_t>(digits, hex ? 16 : 10).value_or(0);
        if (code == 0 || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
            throw ReadError(
                fmt::format("line {}", std::ranges::count(text.substr(0, at), '\n') + 1),
                "a reference that begins with &# names no character");
        }
    }
}

} // namespace

std::string xmlAsUtf8(std::string bytes) {
    const std::string encoding = encodingOf(bytes);
    if (encoding == "UTF-8") {
        // Converted only to be checked, so that a large file is not copied.
        std::string rest = withoutAsciiLines(bytes);
        converted(rest, encoding);
    } else {
        bytes = converted(bytes, encoding);
    }
    checkCharacterReferences(bytes);
    return bytes;
}

std::string plainTextAsUtf8(std::string bytes) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    const auto withoutMark = [&](std::string text) {
        return text.erase(0, text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    };
    bytes = withoutMark(std::move(bytes));
    for (const std::string& encoding : {encodingOf(bytes), std::string("WINDOWS-1252")}) {
        if (auto text = catchReadErrors({}, [&] { return converted(bytes, encoding); })) {
            return withoutMark(std::move(*text));
        }
    }
    return converted(bytes, "ISO-8859-1");
}

} // namespace tilestride
