#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

namespace tilestride::tiled {

/// Sorted, so that every system gives the same. None, if the folder cannot be listed.
inline std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_regular_file(ignored)) {
            files.push_back(entry->path());
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace tilestride::tiled
