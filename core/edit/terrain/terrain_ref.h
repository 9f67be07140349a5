#pragma once

#include "core/model/project.h"

namespace tilestride {

/// One terrain of a project. Like an id, it may dangle.
struct TerrainRef {
    SheetId sheet;
    TerrainSetId set;
    /// As in `TerrainMarks`: from 1.
    std::uint8_t mark = 0;

    friend bool operator==(const TerrainRef&, const TerrainRef&) = default;
};

const TerrainSet* findTerrainSet(const Project& project, const TerrainRef& ref);
const Terrain* findTerrain(const Project& project, const TerrainRef& ref);
/// Sheet by sheet, and set by set.
std::vector<TerrainRef> allTerrains(const Project& project);

/// Whether this kind of set matches tiles on that index of `TerrainMarks`.
constexpr bool usesSide(TerrainKind kind, std::size_t side) {
    return kind == TerrainKind::Mixed || (side % 2 == 1) == (kind == TerrainKind::Corner);
}

/// The direction from a tile's centre to each index of `TerrainMarks`.
inline constexpr std::array<Point, 8> sideSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

} // namespace tilestride
