#pragma once

#include "core/edit/terrain/terrain_ref.h"

/// Each does nothing if what it is given to work on is gone.
namespace tilestride {

/// A set with one terrain, and no tiles yet.
TerrainRef addTerrainSet(Project& project, SheetId sheet, TerrainSetId id, TerrainKind kind);
/// Adds a terrain to the set of `sibling`. Returns a null reference if the set is full or gone.
TerrainRef addTerrain(Project& project, const TerrainRef& sibling);
/// With its marks. The last terrain takes its set along. Painted tiles stay as they are.
void removeTerrain(Project& project, const TerrainRef& ref);
void removeTerrainSet(Project& project, const TerrainRef& ref);
/// Mark 0 renames the set. Renaming the only terrain of a set renames the set too.
void renameTerrain(Project& project, const TerrainRef& ref, const std::string& name);

TerrainSet* editTerrainSet(Project& project, const TerrainRef& ref);
Terrain* editTerrain(Project& project, const TerrainRef& ref);

/// Replaces the marks of those tiles that the sheet has.
void markTiles(Project& project, const TerrainRef& ref,
               const std::map<TileKey, TerrainMarks>& marks);

/// One side of a tile, or its middle if `side` is empty. A marked middle alone makes a lone tile.
struct TilePart {
    TileKey key;
    std::optional<std::size_t> side;
};

void markTilePart(Project& project, const TerrainRef& ref, const TilePart& part);
/// A tile leaves the set with its last mark, or when its middle is cleared.
void clearTilePart(Project& project, const TerrainRef& ref, const TilePart& part);

} // namespace tilestride
