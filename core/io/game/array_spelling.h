#pragma once

#include "core/io/game/tile_numbers.h"
#include "core/io/json/model_json.h"

namespace tilestride {

/// A rectangle of cells, as one array of numbers, row by row. In an unbounded level, one that is
/// large and nearly empty is a list of small ones instead.
class ArraySpelling final : public CellSpelling {
public:
    /// For reading.
    explicit ArraySpelling(const TileNumbers& numbers) : m_numbers(&numbers) {}
    /// What is written covers at least the level's size.
    ArraySpelling(const TileNumbers& numbers, const LevelInfo& level)
        : m_numbers(&numbers), m_levelSize(level.size), m_unbounded(level.unbounded) {}

    using CellSpelling::read;
    using CellSpelling::write;
    Json write(const TileGrid& tiles) const override;
    Json write(const CellGrid& values) const override;
    void read(const JsonCursor& json, TileGrid& tiles) const override;
    void read(const JsonCursor& json, CellGrid& values) const override;

private:
    const TileNumbers* m_numbers;
    Size m_levelSize;
    bool m_unbounded = false;
};

} // namespace tilestride
