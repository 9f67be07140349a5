#pragma once

#include "core/model/grid.h"
#include "core/model/layer.h"

namespace tilestride {
class GeneratedPictures;
} // namespace tilestride

namespace tilestride::tiled {

struct ValueTiles {
    /// It has a tile for each value, with that value's colour and collision, its
    /// name as the class, and its number as the property `value`.
    Tilesheet sheet;
    TileLayer layer;
};

/// Nothing if the tiles would not fit in an image.
std::optional<ValueTiles> valuesAsTiles(const ValueLayer& values, const Grid& grid, SheetId id,
                                        const std::string& name, GeneratedPictures& pictures);

} // namespace tilestride::tiled
