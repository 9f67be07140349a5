#pragma once

#include "core/base/region.h"
#include "core/model/tilesheet.h"

namespace tilestride {

using CollisionShapes = std::vector<CollisionShape>;

enum class CollisionPreset {
    None,
    Solid,
    OneWay,
    Hazard,
    TopHalf,
    BottomHalf,
    LeftHalf,
    RightHalf,
    RisingSlope,
    FallingSlope
};

CollisionShapes shapesOfPreset(CollisionPreset preset, Size tile);
/// Nothing, if the tile's shapes are those of no preset.
std::optional<CollisionPreset> presetOfTile(const Tilesheet& sheet, TileKey key);

/// An ellipse or a rectangle stays one, so `transform` may turn by quarters only.
CollisionShape transformedShape(CollisionShape shape, const Transform& transform);
/// Shapes that were drawn on a tile of one size, on a tile of another.
CollisionShapes stretchedShapes(CollisionShapes shapes, Size from, Size to);

/// These two replace the collision of each tile, fitted to its size.
void applyCollisionPreset(Tilesheet& sheet, const Region& tiles, CollisionPreset preset);
void setCollision(Tilesheet& sheet, const Region& tiles, const CollisionShapes& shapes,
                  Size drawnOn);

} // namespace tilestride
