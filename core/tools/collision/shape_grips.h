#pragma once

#include "core/model/collision.h"

/// The geometry of taking hold of a collision shape.
namespace tilestride {

/// A polygon's points, or else the corners of the bounds, clockwise from the top left.
Points cornersOfShape(const CollisionShape& shape);

/// The corners, then the middle of the edge that follows each.
Points gripsOfShape(const CollisionShape& shape);
std::optional<std::size_t> shapeGripAt(const CollisionShape& shape, Vec2 point, double reach);

/// A box is resized. A polygon's corner moves, and the middle of its edge becomes a new corner.
CollisionShape withGripAt(CollisionShape shape, std::size_t grip, Vec2 to);

/// A triangle, or a shape that is no polygon, stays as it is.
CollisionShape withoutCorner(CollisionShape shape, std::size_t corner);

bool shapeContains(const CollisionShape& shape, Vec2 point);

} // namespace tilestride
