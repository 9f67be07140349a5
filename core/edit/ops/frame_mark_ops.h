#pragma once

#include "core/model/clip.h"

namespace tilestride {

enum class FrameMarkKind { Pivot, Box, Point };

/// A frame's pivot, or one of its hit boxes or attachment points. The same name on several frames
/// is the same mark.
struct FrameMark {
    FrameMarkKind kind = FrameMarkKind::Pivot;
    std::string name;

    friend bool operator==(const FrameMark&, const FrameMark&) = default;
};

struct PlacedFrameMark {
    FrameMark mark;
    /// Only a box has a size.
    RectF bounds;
};

/// Back to front. `size` is that of the frame's picture, which places a pivot that is not set.
std::vector<PlacedFrameMark> marksOfFrame(const Frame& frame, Size size);
/// `wanted`, with a number appended to its name if the frame already has that mark.
FrameMark freeFrameMark(const Frame& frame, FrameMark wanted);

/// Adds the mark if the frame lacks it.
void placeFrameMark(Frame& frame, const FrameMark& mark, const RectF& bounds);
/// A name that is blank or taken is ignored.
void renameFrameMark(Frame& frame, const FrameMark& mark, const std::string& name);
/// The pivot goes back to the middle of the bottom edge.
void removeFrameMark(Frame& frame, const FrameMark& mark);
/// From names with commas between.
void setFrameEvents(Frame& frame, std::string_view names);

} // namespace tilestride
