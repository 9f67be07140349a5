#pragma once

#include "core/model/project.h"

namespace tilestride {

/// One line of a tree of the project's parts. It holds only ids, which may dangle.
struct OutlineRow {
    enum class Kind { Folder, Level, Layer, Group, Entity, Prefab, Tile };

    Kind kind = Kind::Level;
    /// An earlier row's index, or -1.
    int parent = -1;
    LevelId level;
    /// Of the layer, group, entity, prefab or tilesheet.
    std::uint64_t id = 0;
    TileKey tile;
    /// With the folders that it is in.
    std::string folder;
    /// Otherwise it is only there to hold what was found.
    bool isMatch = true;

    friend bool operator==(const OutlineRow&, const OutlineRow&) = default;
};

using Outline = std::vector<OutlineRow>;

class Query;

/// Folders and the levels that match, in the order of the game.
Outline levelOutline(const Project& project, const Query& query);
/// Object layers from the top, with their groups and the objects that match, the frontmost first.
Outline objectOutline(const Project& project, const Level& level, const Query& query);
/// Whatever matches: objects and layers under their levels, then prefabs and tiles.
Outline searchProject(const Project& project, const Query& query);

} // namespace tilestride
