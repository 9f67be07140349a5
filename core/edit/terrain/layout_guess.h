#pragma once

#include "core/edit/terrain/terrain_layouts.h"

namespace tilestride {

/// The index of the layout that a block of tiles seems to follow from its top-left tile, going by
/// what the tiles' borders look like. None if they look like no layout. If they tell nothing, the
/// block's size decides. `pixelAt` takes any pixel of the atlas.
std::optional<std::size_t> guessTerrainLayout(const Rect& tiles, const Slicing& slicing,
                                              const std::function<Color(Point)>& pixelAt);

} // namespace tilestride
