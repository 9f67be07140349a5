#pragma once

#include "core/io/in_place/stored_reading.h"
#include "core/io/patch/node_matching.h"

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tilestride {

/// What a save does to another program's files. Its functions throw `ReadError`.
struct SavePlan {
    /// Gives the file `from` the changes that lead from `before` to `after`, and the name `to`.
    void patch(const std::filesystem::path& from, const std::filesystem::path& to,
               std::string_view before, std::string_view after, const PatchRules& rules);
    /// In the style of `sample`, if that is a file of the same syntax, and with its values for
    /// `marks`.
    void create(const std::filesystem::path& file, std::string text,
                const std::filesystem::path& sample = {}, const PatchRules::Names& marks = {});
    /// Unless it is written too.
    void remove(const std::filesystem::path& file);

    /// Files that are no part of the project, and have a name that the save wants.
    std::vector<std::filesystem::path> filesInTheWay() const;

    FileChanges changes;
    /// Nothing else has been edited.
    LevelScope levels;

private:
    void write(const std::filesystem::path& file, std::string text);

    std::set<std::filesystem::path> m_wanted;
    std::set<std::filesystem::path> m_given;
};

/// The levels that differ, if only what is in them does.
LevelScope editedLevels(const Project& before, const Project& after);

} // namespace tilestride
