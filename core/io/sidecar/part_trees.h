#pragma once

#include "core/io/sidecar/tree_changes.h"
#include "core/model/project.h"

#include <filesystem>

namespace tilestride {

/// A project as trees that can be compared member by member. They spell it as its own files do, but
/// with tables in place of lists, and with a level's layers and entities in one table each.
class PartTrees {
public:
    enum class Detail {
        Whole,
        /// Without the notes of readers, and without differences that have no effect.
        Compared
    };

    /// Paths are spelled from `folder`.
    explicit PartTrees(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// All but the levels.
    Tree ofHead(const Project& project, Detail detail) const;
    /// A null tree for a null level. `project` has its prefabs.
    Tree ofLevel(const Level* level, const Project& project, Detail detail) const;

    /// These two throw `ReadError`.
    void readHead(Tree tree, Project& project) const;
    Level readLevel(Tree tree, LevelId id) const;

private:
    std::filesystem::path m_folder;
};

} // namespace tilestride
