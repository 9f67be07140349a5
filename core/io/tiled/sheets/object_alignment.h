#pragma once

#include "core/model/tilesheet.h"

namespace tilestride::tiled {

/// The pivot that Tiled gives to tile objects of this sheet, on a map of this orientation.
Vec2 objectAlignmentOf(const Tilesheet& sheet, Orientation orientation);

/// What its tileset said, if anything.
std::optional<Vec2> statedAlignment(const Tilesheet& sheet);
void stateAlignment(Tilesheet& sheet, Vec2 alignment);

} // namespace tilestride::tiled
