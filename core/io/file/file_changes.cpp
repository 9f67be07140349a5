#include "core/io/file/file_changes.h"

#include "core/base/text.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"

namespace tilestride {

namespace fs = std::filesystem;

namespace {

void listFiles(const fs::path& folder, bool descends, std::set<fs::path>& files) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_regular_file(ignored)) {
            files.insert(entry->path());
        } else if (descends && entry->is_directory(ignored) && !entry->is_symlink(ignored) &&
                   !toUtf8(entry->path().filename()).starts_with('.')) {
            listFiles(entry->path(), true, files);
        }
    }
}

std::vector<fs::path> listChanged(const FileChanges& changes, const fs::path& folder,
                                  bool descends) {
    std::set<fs::path> files;
    listFiles(folder, descends, files);
    for (const auto& [file, bytes] : changes.writes) {
        if (descends ? liesIn(file, folder) : file.parent_path() == folder) {
            files.insert(file);
        }
    }
    for (const fs::path& file : changes.removals) {
        files.erase(file);
    }
    return {files.begin(), files.end()};
}

} // namespace

Result<std::string> FileChanges::read(const fs::path& file) const {
    if (removals.contains(file)) {
        return failure({file, {}, "it is being removed"});
    }
    const auto written = writes.find(file);
    return written != writes.end() ? written->second : readFile(file);
}

bool FileChanges::has(const fs::path& file) const {
    std::error_code ignored;
    return writes.contains(file) ||
           (!removals.contains(file) && fs::is_regular_file(file, ignored));
}

std::vector<fs::path> FileChanges::filesIn(const fs::path& folder) const {
    return listChanged(*this, folder, false);
}

std::vector<fs::path> FileChanges::filesUnder(const fs::path& folder) const {
    return listChanged(*this, folder, true);
}

} // namespace tilestride
