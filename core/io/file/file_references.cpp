#include "core/io/file/file_references.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/folders.h"

#include <algorithm>

namespace tilestride {
namespace {

bool isUrlScheme(std::string_view word) {
    const auto isLetter = [](char c) { return c >= 'a' && c <= 'z'; };
    const std::string lower = lowercased(word);
    return !lower.empty() && isLetter(lower.front()) && std::ranges::all_of(lower, [&](char c) {
        return isLetter(c) || (c >= '0' && c <= '9') || c == '+' || c == '-' || c == '.';
    });
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const int byte = text[at] == '%' && at + 2 < text.size()
                             ? parseInteger<std::uint8_t>(text.substr(at + 1, 2), 16).value_or(0)
                             : 0;
        decoded += byte != 0 ? static_cast<char>(byte) : text[at];
        at += byte != 0 ? 2 : 0;
    }
    return decoded;
}

} // namespace

bool isUrl(std::string_view text) {
    const std::size_t colon = text.find(':');
    return colon != std::string_view::npos &&
           (text.starts_with(":/") || isUrlScheme(text.substr(0, colon))) &&
           pathFromUtf8(text).is_relative();
}

std::filesystem::path resolveReference(const std::filesystem::path& folder,
                                       std::string_view stored) {
    // A file's name may have a colon in it.
    if (!isUrl(stored) || isTaken(folder / pathFromUtf8(stored))) {
        return resolvePath(folder, stored);
    }
    constexpr std::string_view local = "file:///";
    if (!lowercased(stored).starts_with(local)) {
        return pathFromUtf8(stored);
    }
    const std::string path = percentDecoded(stored.substr(local.size()));
    const bool hasDrive = path.find(':') == 1;
    return resolveReference(folder, hasDrive ? path : '/' + path);
}

} // namespace tilestride
