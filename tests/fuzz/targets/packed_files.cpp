#include "tests/fuzz/targets/packed_files.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace tilestride::fuzz {
namespace {

constexpr std::string_view fileMark = "\n==> ";

bool isPlainName(std::string_view name) {
    constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789._-/";
    constexpr std::size_t longest = 100;
    const auto isStep = [](std::string_view part) { return !part.empty() && !part.ends_with('.'); };
    return name.size() <= longest && name.find_first_not_of(allowed) == std::string_view::npos &&
           std::ranges::all_of(split(name, '/'), isStep);
}

/// Undoes the escapes by which JSON and XML can spell a dot or a slash, and UTF-16's zeros.
std::string withPlainSlashes(std::string_view input) {
    constexpr std::array<std::pair<std::string_view, int>, 3> escapes{
        {{"&#x", 16}, {"&#", 10}, {"\\u00", 16}}};
    std::string text(input);
    std::erase(text, '\0');
    for (const auto& [start, base] : escapes) {
        for (auto at = text.find(start); at != std::string::npos; at = text.find(start, at + 1)) {
            const std::size_t first = at + start.size();
            const bool isXml = start.front() == '&';
            const std::size_t end = isXml ? text.find(';', first) : first + 2;
            const int code = parseInteger<int>(text.substr(first, end - first), base).value_or(0);
            if (code == '.' || code == '/' || code == '\\') {
                text.replace(at, end - at + (isXml ? 1 : 0), 1, static_cast<char>(code));
            }
        }
    }
    std::ranges::replace(text, '\\', '/');
    return text;
}

bool namesOuterPath(std::string_view input) {
    const std::string text = withPlainSlashes(input) + ' ';
    for (auto at = text.find('/', 1); at != std::string::npos; at = text.find('/', at + 1)) {
        const std::string_view before = std::string_view(text).substr(0, at);
        const bool startsValue =
            std::string_view("\"'>").find(before.back()) != std::string::npos &&
            !before.ends_with("/\"");
        // These two are the end of an XML element and a quote in a JSON string.
        const bool isSyntax = text[at + 1] == '>' || text[at + 1] == '"';
        if ((startsValue && !isSyntax) || before.ends_with("..")) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string packFiles(const std::vector<NamedFile>& files) {
    std::string packed;
    for (const NamedFile& file : files) {
        packed.append(fileMark).append(file.name).append("\n").append(file.bytes);
    }
    return packed;
}

Result<std::filesystem::path>
unpackFiles(std::string_view input, const test::ScratchFolder& scratch, const std::string& folder) {
    if (!input.starts_with(fileMark) || namesOuterPath(input)) {
        return failure({.cause = "the input is not a set of files that keep to their folder"});
    }
    std::filesystem::path first;
    while (!input.empty()) {
        input.remove_prefix(fileMark.size());
        const std::string_view part = input.substr(0, input.find(fileMark));
        input.remove_prefix(part.size());
        const std::string_view name = part.substr(0, part.find('\n'));
        if (name.size() == part.size() || !isPlainName(name)) {
            return failure({.cause = "a file of the input has no plain name"});
        }
        try {
            std::string bytes(part.substr(name.size() + 1));
            // The keys of a sidecar's changes begin with a slash, and are no paths.
            for (auto at = bytes.find("\"@@");
                 name.ends_with(".tilestride") && at != std::string::npos;
                 at = bytes.find("\"@@", at + 1)) {
                if (const auto end = bytes.find('"', at + 1);
                    end != std::string::npos && bytes.compare(end, 4, "\": {") == 0) {
                    bytes.replace(at, 3, "\"/");
                }
            }
            const auto file = scratch.write(folder + '/' + std::string(name), bytes);
            first = first.empty() ? file : first;
        } catch (const std::filesystem::filesystem_error&) {
            return failure({.cause = "the input has a file and a folder of one name"});
        }
    }
    return first;
}

} // namespace tilestride::fuzz
