#pragma once

#include "core/io/in_place/save_plan.h"
#include "core/io/tiled/export/export_context.h"
#include "core/io/tiled/files/file_texts.h"
#include "core/io/tiled/files/loader.h"
#include "core/io/tiled/objects/door_files.h"

#include <filesystem>
#include <map>

namespace tilestride::tiled {

/// A version of a project as far as Tiled's files can hold it, with the files that it has.
struct SavedVersion {
    /// `disk` has its templates.
    SavedVersion(Project whole, const FileChanges& disk);
    SavedVersion(const SavedVersion&) = delete;
    SavedVersion& operator=(const SavedVersion&) = delete;

    Project project;
    /// The sidecar holds what they are about.
    Warnings losses;
    Loader loader;
    FileLinks links;
    MapFiles maps;
};

/// What tells the parts of maps, tilesets and templates apart.
PatchRules tiledPatchRules();

/// Of the file as it is on disk, or as its ending says if it is not there.
Syntax storedSyntaxOf(const std::filesystem::path& file);

/// The file among `others` that a new one should look like; empty if none has its ending.
template <class Key>
std::filesystem::path sampleFor(const std::filesystem::path& file,
                                const std::map<Key, std::filesystem::path>& others) {
    std::filesystem::path best;
    for (const auto& [key, other] : others) {
        const bool isNearer = best.empty() || (other.parent_path() == file.parent_path()) >
                                                  (best.parent_path() == file.parent_path());
        if (other.extension() == file.extension() && isNearer && onDisk.has(other)) {
            best = other;
        }
    }
    return best;
}

inline const PatchRules::Names versionMarks{"version", "tiledversion", "compressionlevel"};

/// Patches or creates the map of one of `after`'s levels. Throws `ReadError`.
void planMap(LevelId level, SavedVersion& before, SavedVersion& after, SavePlan& plan);

} // namespace tilestride::tiled
