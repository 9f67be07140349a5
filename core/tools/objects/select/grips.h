#pragma once

#include "core/tools/objects/entity_picking.h"
#include "core/tools/tool.h"

namespace tilestride {

/// The box that the handles stand on: a single entity's own, or an upright one around several.
struct GripFrame {
    Transform toLevel;
    RectF box;

    /// Nothing if there is no size to change, as with a point.
    static std::optional<GripFrame> around(const std::vector<PlacedEntity>& entities);

    /// In the frame's own pixels.
    Vec2 pointOn(Point side) const { return box.center() + box.size() * toVec2(side) / 2; }
    Vec2 center() const { return toLevel.map(box.center()); }
};

enum class GripKind { Resize, Rotate, Vertex, NewVertex };

/// A handle of the selection.
struct Grip {
    GripKind kind = GripKind::Resize;
    /// In the level's pixels.
    Vec2 position;
    CursorShape cursor = CursorShape::Arrow;
    /// Which edges it moves: -1 for the left or top, 1 for the right or bottom, 0 for neither.
    Point side;
    /// The index of the vertex, or the one that a new vertex gets.
    std::size_t vertex = 0;

    HandleOverlay overlay(bool active) const;
    friend bool operator==(const Grip&, const Grip&) = default;
};

std::vector<Grip> gripsOf(const std::vector<PlacedEntity>& selection, double screenPixel);
std::optional<Grip> gripAt(const std::vector<PlacedEntity>& selection, const PointerEvent& pointer);

} // namespace tilestride
