#pragma once

#include "core/scene/draw_list.h"

class QPainter;

namespace tilestride::ui {

class CellCache;
class ImageCache;

struct ScenePainting {
    /// The part of the level that needs drawing.
    RectF area;
    /// The top-left corner of the camera. Without one there is no parallax.
    std::optional<Vec2> camera;
    /// Whether to draw shapes that are no part of the game, such as zones and paths.
    bool designerMarks = true;
    /// Where image layers end. Without it, one that repeats fills the whole area.
    std::optional<RectF> backdropBounds;
    /// Layers to draw faintly.
    std::function<bool(LayerId)> isDimmed;
    /// Draws the layers of cells, which are otherwise painted cell by cell. The painter must
    /// then neither turn nor mirror.
    CellCache* cells = nullptr;
};

/// Draws a list's items, not its background, with a painter that is set to the level's pixels.
/// Returns whether what it drew changes with time.
bool paintScene(QPainter& painter, const DrawList& list, ImageCache& images,
                const ScenePainting& painting);

} // namespace tilestride::ui
