#pragma once

#include "core/io/json/model_json.h"

namespace tilestride {

/// A line for each row that has cells, keyed by its y, such as `@4 #5eed00000001 2,0*3 2,1h`.
/// A row depends on nothing outside it, so painting one changes no other line.
class RowSpelling final : public CellSpelling {
public:
    Json write(const TileGrid& tiles) const override;
    Json write(const CellGrid& values) const override;
    void read(const JsonCursor& json, TileGrid& tiles) const override;
    void read(const JsonCursor& json, CellGrid& values) const override;
    /// A table of rows for each depth. A cell is `RULE:WHAT[:X,Y[:OPACITY]]`, where `WHAT` is a
    /// tile, or `=` and a prefab.
    Json write(const PlacedTiles& placed) const override;
    void read(const JsonCursor& json, PlacedTiles& placed) const override;
};

} // namespace tilestride
