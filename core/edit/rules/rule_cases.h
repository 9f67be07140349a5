#pragma once

#include "core/model/tile_rules.h"

namespace tilestride {

/// What the eight neighbours of a cell are like, with a bit for each of `sideSteps`.
struct NeighbourCase {
    /// The neighbours that matter, and those of them that pass the test.
    unsigned asked = 0;
    unsigned passing = 0;

    friend auto operator<=>(const NeighbourCase&, const NeighbourCase&) = default;
};

inline constexpr unsigned allNeighbours = 0xff;
inline constexpr unsigned edgeNeighbours = 0x55;

/// As in a 47-tile terrain, a corner matters only between two edges that are like the centre.
NeighbourCase blobCase(NeighbourCase all, bool centrePasses);

/// A rule without variants for the cells of that value whose neighbours are so.
TileRule ruleForCase(std::uint32_t centre, const CellTest& test, NeighbourCase neighbours);

/// Fewer rules that place the same tiles. No two of `rules` match at one cell.
std::vector<TileRule> shortened(std::vector<TileRule> rules);
bool placeSameTiles(const TileRule& a, const TileRule& b);

} // namespace tilestride
