#pragma once

#include "core/edit/terrain/terrain_ref.h"

namespace tilestride {

/// A way in which artists set a terrain's tiles out.
struct TerrainLayout {
    /// `translatable`.
    const char* name;
    TerrainKind kind;
    int columns;
    /// Row by row. Bit n is set where side n of `TerrainMarks` is the terrain; -1 is a gap.
    std::vector<int> masks;

    Size size() const { return {columns, static_cast<int>(masks.size()) / columns}; }
    /// With its top-left tile at `origin`, and `around` on the sides that are not `terrain`.
    std::map<TileKey, TerrainMarks> marksAt(TileKey origin, std::uint8_t terrain,
                                            std::uint8_t around = 0) const;
};

const std::vector<TerrainLayout>& terrainLayouts();

} // namespace tilestride
