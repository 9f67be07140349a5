#pragma once

#include "core/model/project.h"

/// Resizing and cropping. A frame is the rectangle of the level's present cells that is to be the
/// whole level.
namespace tilestride {

/// Each part of `anchor` is 0, 1 or 2: the start, middle or end of `bounds` stays in place.
Rect anchoredFrame(const Rect& bounds, Size size, Point anchor);
/// Holds every tile, value and entity. Empty if there are none.
Rect contentFrame(const Project& project, const Level& level);
/// Holds these cells of a layer, as far as they are in the level.
Rect frameAround(const Level& level, LayerId layer, const Rect& cells);
/// Whether a level can have this size.
bool isValidFrame(const Rect& frame);

struct FrameLoss {
    std::int64_t cells = 0;
    /// The entities entirely outside the frame.
    std::vector<EntityId> entities;
};
FrameLoss lossOutside(const Project& project, const Level& level, const Rect& frame);

/// Moves everything, points among the properties too, so that the frame begins at (0, 0) and stays
/// where it is in the world. Cells outside it go; entities stay. Does nothing unless the frame is
/// valid.
void reframeLevel(Level& level, const Rect& frame);

/// The frame in which an unbounded level keeps all its cells.
Rect boundingFrame(const Level& level);
/// A level that gets bounds grows to `boundingFrame`. It stays unbounded if that is not valid.
void setUnbounded(Level& level, bool unbounded);

} // namespace tilestride
