#include "core/edit/ops/frame_mark_ops.h"

#include "core/base/text.h"

namespace tilestride {
namespace {

template <class Mark>
Mark& markNamed(std::vector<Mark>& marks, const std::string& name) {
    const auto found = std::ranges::find(marks, name, &Mark::name);
    return found != marks.end() ? *found : marks.emplace_back(Mark{name, {}});
}

bool frameHasMark(const Frame& frame, const FrameMark& mark) {
    return std::ranges::count(marksOfFrame(frame, {}), mark, &PlacedFrameMark::mark) > 0;
}

} // namespace

std::vector<PlacedFrameMark> marksOfFrame(const Frame& frame, Size size) {
    std::vector<PlacedFrameMark> marks;
    marks.reserve(frame.boxes.size() + frame.points.size() + 1);
    for (const HitBox& box : frame.boxes) {
        marks.push_back({{FrameMarkKind::Box, box.name}, box.bounds});
    }
    marks.push_back({{}, RectF::at(frame.pivot.value_or(toVec2(size) * Vec2{0.5, 1}), {})});
    for (const AttachmentPoint& point : frame.points) {
        marks.push_back({{FrameMarkKind::Point, point.name}, RectF::at(point.position, {})});
    }
    return marks;
}

FrameMark freeFrameMark(const Frame& frame, FrameMark wanted) {
    wanted.name = uniqueName(wanted.name, [&](const std::string& name) {
        return frameHasMark(frame, {wanted.kind, name});
    });
    return wanted;
}

void placeFrameMark(Frame& frame, const FrameMark& mark, const RectF& bounds) {
    switch (mark.kind) {
    case FrameMarkKind::Pivot:
        frame.pivot = bounds.origin();
        break;
    case FrameMarkKind::Box:
        markNamed(frame.boxes, mark.name).bounds = bounds;
        break;
    case FrameMarkKind::Point:
        markNamed(frame.points, mark.name).position = bounds.origin();
        break;
    }
}

void renameFrameMark(Frame& frame, const FrameMark& mark, const std::string& name) {
    if (name.empty() || !frameHasMark(frame, mark) || frameHasMark(frame, {mark.kind, name})) {
        return;
    }
    if (mark.kind == FrameMarkKind::Box) {
        markNamed(frame.boxes, mark.name).name = name;
    } else if (mark.kind == FrameMarkKind::Point) {
        markNamed(frame.points, mark.name).name = name;
    }
}

void removeFrameMark(Frame& frame, const FrameMark& mark) {
    const auto isIt = [&mark](const auto& other) { return other.name == mark.name; };
    switch (mark.kind) {
    case FrameMarkKind::Pivot:
        frame.pivot.reset();
        break;
    case FrameMarkKind::Box:
        std::erase_if(frame.boxes, isIt);
        break;
    case FrameMarkKind::Point:
        std::erase_if(frame.points, isIt);
        break;
    }
}

void setFrameEvents(Frame& frame, std::string_view names) {
    frame.events.clear();
    for (const std::string_view name : split(names, ',')) {
        if (!trimmed(name).empty()) {
            frame.events.emplace_back(trimmed(name));
        }
    }
}

} // namespace tilestride
