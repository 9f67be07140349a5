#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace tilestride {

/// What every reader of projects, levels and sprites gives.
struct OpenedProject {
    Project project;
    Warnings warnings;
    /// The files and folders that it was read from, besides the one that was named and its images.
    std::vector<std::filesystem::path> sources;

    /// For a level or a prefab that cannot be read.
    void leaveOut(const Error& error) {
        project.unread.push_back(error);
        warnings.push_back(error);
    }
};

} // namespace tilestride
