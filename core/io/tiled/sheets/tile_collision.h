#pragma once

#include "core/io/tiled/export/export_context.h"

/// A tile's collision shapes, and the properties and classes that tell their kinds.
namespace tilestride::tiled {

/// `data` already has the tile's properties, and loses the one that marks collision. A marked tile
/// with no shape that collides does so over all of its picture.
void importCollision(const Tile& tile, const Tilesheet& sheet, TileKey key,
                     const ProjectInfo& types, TileData& data);

/// `tile` already has the exported properties. Every shape is written, and collision that was not
/// imported also gets `collides`, `oneway` or `hazard`, since games look for one or the other.
void exportCollision(const Tilesheet& sheet, TileKey key, const std::string& place,
                     ExportContext& context, Tile& tile);

} // namespace tilestride::tiled
