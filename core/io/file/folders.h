#pragma once

#include "core/base/result.h"

namespace tilestride {

/// Whether anything has that name, even a link that leads nowhere.
inline bool isTaken(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

/// Makes the folder and those on the way to it, where they are missing.
inline Result<> makeFolders(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        return failure({folder, {}, "the folder cannot be made: " + error.message()});
    }
    return {};
}

} // namespace tilestride
