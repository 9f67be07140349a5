#pragma once

#include "core/model/clip.h"
#include "core/model/custom_type.h"
#include "core/model/level.h"
#include "core/model/stamp.h"

namespace tilestride {

/// The export that "Export again" repeats.
struct ExportTarget {
    std::filesystem::path path;
    bool onEverySave = false;

    friend bool operator==(const ExportTarget&, const ExportTarget&) = default;
};

/// All of a project but its collections.
struct ProjectInfo {
    std::string name;
    /// Play settings by name; those not here come from the preset.
    Properties settings;
    /// The tile or clip for each part of a Sokoban board, by name. The rest have the built-in look.
    Properties skin;
    std::vector<EnumType> enumTypes;
    std::vector<ClassType> classTypes;
    std::vector<SavedStamp> stamps;
    ExportTarget exportTarget;
    Properties properties;
    Foreign foreign;
    /// As a prefab's `blankProperties`, for every level.
    Properties blankLevelProperties;

    friend bool operator==(const ProjectInfo&, const ProjectInfo&) = default;
};

/// A plain value. A copy is cheap and shares all that is large, so it is also the snapshot that
/// undo, the play-test and worker threads keep.
///
/// An id may name something that is gone; whoever follows one checks.
struct Project : ProjectInfo {
    Collection<Tilesheet> sheets;
    Collection<Clip> clips;
    Collection<Prefab> prefabs;
    Collection<Level> levels;

    friend bool operator==(const Project&, const Project&) = default;
};

/// Nothing, if the sheet is gone.
Picture pictureOf(const Project& project, const TileRef& tile);
Picture pictureOf(const Project& project, const Frame& frame);

} // namespace tilestride
