#include "core/io/native/project_layout.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"

#include <algorithm>

namespace tilestride {

namespace fs = std::filesystem;

namespace {

bool isPartFile(const fs::path& path) {
    return path.extension() == ".json" && !toUtf8(path.filename()).starts_with('.');
}

} // namespace

ProjectLayout::ProjectLayout(const fs::path& mainFile)
    : file(folderOf(mainFile) / mainFile.filename()) {
    // The rest of a project lies beside the real file, not beside a link to it.
    std::error_code code;
    if (fs::is_symlink(file, code) && fs::exists(file, code)) {
        file = fs::canonical(file, code);
    }
    folder = file.parent_path();
    const std::string name = toUtf8(file.extension() == ".stride" ? file.stem() : file.filename());
    levels = folder / pathFromUtf8(name + ".levels");
    prefabs = folder / pathFromUtf8(name + ".prefabs");
    journal = folder / pathFromUtf8(name + ".journal");
}

bool ProjectLayout::owns(const fs::path& path) const {
    const fs::path parent = path.parent_path();
    return path == file || (isPartFile(path) && (parent == levels || parent == prefabs));
}

std::string partFileName(std::string_view name, std::string_view id) {
    constexpr std::size_t longestSlug = 40;
    std::string slug;
    for (const char c : lowercased(name.substr(0, longestSlug)) + '-') {
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
            slug += c;
        } else if (!slug.empty() && slug.back() != '-') {
            slug += '-';
        }
    }
    return slug.append(id) + ".json";
}

std::vector<fs::path> partFilesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code code;
    for (fs::directory_iterator entry(folder, code), end; entry != end; entry.increment(code)) {
        if (isPartFile(entry->path())) {
            files.push_back(entry->path());
        }
    }
    if (code && code != std::errc::no_such_file_or_directory) {
        throw ReadError({}, "the folder cannot be read: " + lowercased(code.message()), folder);
    }
    std::ranges::sort(files);
    return files;
}

} // namespace tilestride
