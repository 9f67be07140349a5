#pragma once

#include "core/io/game/tile_numbers.h"
#include "core/io/json/model_json.h"

namespace tilestride {

/// A rectangle of cells, as one array of numbers, row by row.
class ArraySpelling final : public CellSpelling {
public:
    /// What is written covers at least `levelSize`.
    explicit ArraySpelling(const TileNumbers& numbers, Size levelSize = {})
        : m_numbers(&numbers), m_levelSize(levelSize) {}

    Json write(const TileGrid& tiles) const override;
    Json write(const CellGrid& values) const override;
    void read(const JsonCursor& json, TileGrid& tiles) const override;
    void read(const JsonCursor& json, CellGrid& values) const override;

private:
    const TileNumbers* m_numbers;
    Size m_levelSize;
};

} // namespace tilestride
