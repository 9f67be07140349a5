#pragma once

#include "core/edit/ops/stamp_ops.h"

/// Editing value layers. 0 is no value.
namespace tilestride {

/// Null unless `layer` is a value layer.
const ValueLayer* findValues(const Level& level, LayerId layer);
ValueLayer* editValues(Level& level, LayerId layer);

/// Takes the lowest number that has no meaning yet, and gives it a colour.
std::uint32_t addValue(ValueLayer& layer);
/// Also empties the cells that hold it.
void removeValue(ValueLayer& layer, std::uint32_t value);
/// Copies the meanings that `layer` lacks, and overwrites those that are blank and unused.
void adoptMeanings(ValueLayer& layer, const ValueLayer& source);

Region cellsWithValue(const CellGrid& values, std::uint32_t value, const Rect& area);
/// `upper`, and `lower` where that is empty.
CellGrid overlaidValues(CellGrid lower, const CellGrid& upper);

/// Cells taken out of a value layer, at the places they had there.
struct ValueBlock {
    Region cells;
    /// With the meanings of its own values only.
    ValueLayer content;
};

ValueBlock captureValues(const ValueLayer& layer, const Region& cells);
/// Its top-left corner stays where it is. Not for staggered lattices.
ValueBlock turnedValues(const ValueBlock& block, StampTurn turn);
/// With its top-left corner as near to `corner` as `room` allows. None if it does not fit.
std::optional<ValueBlock> placedValues(const ValueBlock& block, Point corner, const Rect& room,
                                       const Lattice& lattice);

} // namespace tilestride
