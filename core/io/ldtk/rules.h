#pragma once

#include "core/io/ldtk/tilesets.h"

namespace tilestride::ldtk {

/// In a pattern: any value, and a group's uid plus one, times this.
inline constexpr int anyValue = 1'000'001;
inline constexpr int groupStep = 1000;

/// The name of each group of an IntGrid layer's values, by its uid.
std::map<Uid, std::string> valueGroupsOf(const JsonCursor& layer);

/// The rules of a layer's definition, without the layers that they name. `source` defines the
/// IntGrid layer that they read.
TileRules readRules(const JsonCursor& layer, const JsonCursor& source, const JsonCursor& root,
                    Uid tileset, Tilesets& tilesets);

/// The tiles that a layer of a level has stored.
PlacedTiles readPlacedTiles(const JsonCursor& instance, Size cells, Size cellSize, Uid tileset,
                            Tilesets& tilesets);

} // namespace tilestride::ldtk
