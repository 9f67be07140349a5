#pragma once

#include "ui/canvas/render/tile_looks.h"

namespace tilestride::ui {

/// Where a level looks different in `shown.project` than it did in `before`, in its own pixels and
/// without parallax. Nothing, if that may be anywhere or is not worth finding out.
std::optional<std::vector<RectF>> editedAreas(const Project& before, const TilePainting& shown,
                                              LevelId level, Time motionTime);

} // namespace tilestride::ui
