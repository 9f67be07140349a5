#pragma once

#include "core/io/tiled/tiled_map.h"

/// The geometry of a tile's collision shapes. Tiled has more of it than the model, so the rest is
/// noted, and written back for as long as the shape has only been moved.
namespace tilestride::tiled {

/// What has no area, such as a point or a polyline, becomes a shape of no size, which never
/// collides.
CollisionShape importOutline(const Object& object);
Object exportOutline(const CollisionShape& shape);

inline bool collides(const CollisionShape& shape) {
    return shape.bounds.size() != Vec2{};
}

} // namespace tilestride::tiled
