#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Two versions that grew from one, combined. Each level, prefab, tilesheet and clip, and each
/// member of `ProjectInfo`, comes whole from the side that changed it.
struct ProjectMerge {
    enum class Side { Ours, Theirs };

    /// What both sides changed, each in its own way, comes from `winner`.
    ProjectMerge(const Project& base, const Project& ours, const Project& theirs, Side winner);

    bool hasClashes() const { return infoClashes || !clashingParts.empty(); }

    Project project;
    /// By name.
    std::vector<std::string> clashingParts;
    bool infoClashes = false;
};

} // namespace tilestride
