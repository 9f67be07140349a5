#include "core/io/file/file_names.h"

#include "core/base/text.h"
#include "core/io/file/folders.h"

#include <algorithm>
#include <array>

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

/// Windows takes these for devices in every folder, whatever ending follows.
bool namesADevice(std::string_view name) {
    constexpr std::array<std::string_view, 6> plain{"con", "prn",    "aux",
                                                    "nul", "conin$", "conout$"};
    const std::string stem = lowercased(trimmed(name.substr(0, name.find('.'))));
    const bool numbered = stem.size() == 4 && stem.back() >= '0' && stem.back() <= '9' &&
                          (stem.starts_with("com") || stem.starts_with("lpt"));
    return numbered || std::ranges::find(plain, stem) != plain.end();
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
    if (name.ends_with('.')) {
        name.back() = '_'; // Windows would drop it.
    }
    return name.empty() || name.starts_with('.') || namesADevice(name) ? '_' + name : name;
}

} // namespace tilestride
