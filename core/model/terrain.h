#pragma once

#include "core/model/foreign.h"
#include "core/model/value.h"

#include <array>

namespace tilestride {

/// The terrain on each side of a tile, clockwise from the top: even indices are edges, odd ones
/// corners. 0 is none; n is `terrains[n - 1]`.
using TerrainMarks = std::array<std::uint8_t, 8>;

struct Terrain {
    std::string name;
    Color color;
    double weight = 1;
    Properties properties;
    Foreign foreign;

    friend bool operator==(const Terrain&, const Terrain&) = default;
};

/// Which marks tiles are matched by. A 47-tile set is `Mixed`.
enum class TerrainKind { Corner, Edge, Mixed };

struct TerrainSet {
    TerrainSetId id;
    std::string name;
    TerrainKind kind = TerrainKind::Mixed;
    std::vector<Terrain> terrains;
    std::map<TileKey, TerrainMarks> marks;
    Properties properties;
    Foreign foreign;

    friend bool operator==(const TerrainSet&, const TerrainSet&) = default;
};

} // namespace tilestride
