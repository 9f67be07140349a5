#include "core/io/tiled/sheets/wang_sets.h"

#include <algorithm>
#include <iterator>

namespace tilestride::tiled {
namespace {

bool isCornerMark(std::size_t side) {
    return side % 2 == 1;
}

} // namespace

WangSet wangSetOfTerrains(std::vector<WangColor> types,
                          const std::map<int, TerrainCorners>& tiles) {
    constexpr std::array<Color, 8> palette{{{224, 72, 72},
                                            {72, 184, 88},
                                            {72, 120, 232},
                                            {240, 176, 48},
                                            {168, 88, 216},
                                            {48, 192, 200},
                                            {232, 112, 176},
                                            {152, 112, 72}}};
    constexpr std::array<std::size_t, 4> sideOfCorner{7, 1, 5, 3};

    WangSet set;
    set.name = "Terrains";
    set.kind = TerrainKind::Corner;
    set.colors = std::move(types);
    set.colors.resize(std::min<std::size_t>(set.colors.size(), mostWangColors));
    for (std::size_t index = 0; index < set.colors.size(); ++index) {
        set.colors[index].color = palette[index % palette.size()];
    }
    for (const auto& [id, corners] : tiles) {
        TerrainMarks marks{};
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            if (corners[corner] >= 0 && corners[corner] < std::ssize(set.colors)) {
                marks[sideOfCorner[corner]] = static_cast<std::uint8_t>(corners[corner] + 1);
            }
        }
        if (marks != TerrainMarks{}) {
            set.tiles[id] = marks;
        }
    }
    return set;
}

TerrainMarks unpackWangId(std::uint32_t packed) {
    TerrainMarks marks{};
    for (std::uint8_t& mark : marks) {
        mark = packed & 0xf;
        packed >>= 4;
    }
    return marks;
}

void mergeWangColors(WangSet& set, std::vector<WangColor> edges, std::vector<WangColor> corners) {
    // One hexadecimal digit could name no more.
    constexpr std::size_t mostOfEach = 15;
    edges.resize(std::min(edges.size(), mostOfEach));
    corners.resize(std::min(corners.size(), mostOfEach));
    for (auto& [id, marks] : set.tiles) {
        for (std::size_t side = 0; side < marks.size(); ++side) {
            std::uint8_t& mark = marks[side];
            if (mark > (isCornerMark(side) ? corners : edges).size()) {
                mark = 0;
            } else if (mark != 0 && isCornerMark(side)) {
                mark = static_cast<std::uint8_t>(mark + edges.size());
            }
        }
    }
    if (edges.empty() == corners.empty()) {
        set.kind = TerrainKind::Mixed;
    } else {
        set.kind = edges.empty() ? TerrainKind::Corner : TerrainKind::Edge;
    }
    set.colors = std::move(edges);
    std::ranges::move(corners, std::back_inserter(set.colors));
}

TerrainKind kindOfMarks(const std::map<int, TerrainMarks>& tiles) {
    bool edges = false;
    bool corners = false;
    for (const auto& [id, marks] : tiles) {
        for (std::size_t side = 0; side < marks.size(); ++side) {
            (isCornerMark(side) ? corners : edges) |= marks[side] != 0;
        }
    }
    if (edges == corners) {
        return TerrainKind::Mixed;
    }
    return edges ? TerrainKind::Edge : TerrainKind::Corner;
}

} // namespace tilestride::tiled
