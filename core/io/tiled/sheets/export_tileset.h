#pragma once

#include "core/io/tiled/export/export_context.h"

namespace tilestride::tiled {

enum class TilesetPlacement {
    Embedded,
    /// A sheet that came from a tileset file, and still says the same, refers to that file.
    ExternalIfUnchanged,
};

/// The tile size that Tiled states for a collection.
Size largestTileOf(const Tilesheet& sheet);

Tileset exportSheet(const Tilesheet& sheet, ExportContext& context);

/// A tileset for each sheet that has gids. One that was missing is always referred to.
std::vector<Tileset> exportTilesets(ExportContext& context,
                                    TilesetPlacement placement = TilesetPlacement::Embedded);

} // namespace tilestride::tiled
