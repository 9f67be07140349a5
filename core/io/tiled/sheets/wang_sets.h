#pragma once

#include "core/io/tiled/tiled_map.h"

/// Turns the older forms of terrain, in either syntax, into today's Wang sets.
namespace tilestride::tiled {

/// A mark is one byte, and Tiled keeps its highest value for itself.
inline constexpr int mostWangColors = 254;

/// Top left, top right, bottom left, bottom right: an index among the terrain types, or -1.
using TerrainCorners = std::array<int, 4>;

/// The corner set of old terrain types, which have no colours and are given some. `tiles` is by
/// tile id. Corners that name no type are left unmarked.
WangSet wangSetOfTerrains(std::vector<WangColor> types, const std::map<int, TerrainCorners>& tiles);

/// A `wangid` from before Tiled 1.5: eight hexadecimal digits, the top edge lowest.
TerrainMarks unpackWangId(std::uint32_t packed);

/// Before Tiled 1.5, edges and corners numbered their colours apart. Gives `set` one list of both,
/// renumbers the marks that it holds, and settles its kind.
void mergeWangColors(WangSet& set, std::vector<WangColor> edges, std::vector<WangColor> corners);

/// Infers the kind of a set whose file does not state it.
TerrainKind kindOfMarks(const std::map<int, TerrainMarks>& tiles);

} // namespace tilestride::tiled
