#pragma once

namespace tilestride {

enum class PaintShape { Line, Rectangle, Ellipse };

/// What the user has set for the paint and selection tools.
struct PaintOptions {
    /// Each cell gets one tile of the stamp, by chance.
    bool random = false;
    /// Picking up, copying, moving and erasing reach every layer that is shown and unlocked.
    bool allLayers = false;
    PaintShape shape = PaintShape::Rectangle;
    bool filled = true;
    /// The side of the brush and the eraser, in cells. A stamp of several tiles keeps its own.
    int size = 1;
    static constexpr int mostSize = 32;
};

} // namespace tilestride
