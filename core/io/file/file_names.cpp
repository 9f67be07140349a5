#include "core/io/file/file_names.h"

#include "core/base/text.h"
#include "core/io/file/folders.h"

#include <algorithm>

namespace tilestride {
namespace {

/// Of several, the first in order, so that every run chooses the same. Empty if there is none.
std::filesystem::path entryIgnoringCase(const std::filesystem::path& folder,
                                        const std::filesystem::path& name) {
    if (isTaken(folder / name)) {
        return folder / name;
    }
    const std::string wanted = toUtf8(name);
    std::filesystem::path found;
    std::error_code code;
    for (std::filesystem::directory_iterator entry(folder, code), end; !code && entry != end;
         entry.increment(code)) {
        if (equalsIgnoringCase(toUtf8(entry->path().filename()), wanted) &&
            (found.empty() || entry->path() < found)) {
            found = entry->path();
        }
    }
    return found;
}

} // namespace

std::filesystem::path spelledAsOnDisk(const std::filesystem::path& path) {
    if (isTaken(path)) {
        return path;
    }
    std::filesystem::path found = path.root_path();
    for (const std::filesystem::path& name : path.relative_path()) {
        found = entryIgnoringCase(found, name);
        if (found.empty()) {
            return path;
        }
    }
    return found;
}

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
