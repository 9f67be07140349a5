#pragma once

#include "core/io/tiled/tiled_map.h"

/// The geometry of a tile's collision shapes. Tiled has more of it than the model, so the rest is
/// noted, and written back for as long as the shape has only been moved.
namespace tilestride::tiled {

/// In a tileset with an isometric grid, shapes lie on the ground, at the foot of their tile.
void noteShapeGrid(Tilesheet& sheet, const Tileset& tileset);
/// From where Tiled places a tile's shapes into its picture.
Transform shapeGroundOf(const Tilesheet& sheet, TileKey key);

/// What has no area, such as a point or a polyline, becomes a shape of no size, which never
/// collides.
CollisionShape importOutline(const Object& object, const Transform& ground);
Object exportOutline(const CollisionShape& shape, const Transform& ground);

inline bool collides(const CollisionShape& shape) {
    return shape.bounds.size() != Vec2{};
}

} // namespace tilestride::tiled
