#pragma once

#include "core/tools/collision/collision_editor.h"
#include "core/tools/tool.h"

/// The tools of the collision editor, which must outlive them.
namespace tilestride {

/// Selects, moves and reshapes, and draws a rectangle where there is no shape.
std::unique_ptr<Tool> makeCollisionSelectTool(CollisionEditor& editor);
/// Draws a rectangle, also over other shapes.
std::unique_ptr<Tool> makeCollisionRectangleTool(CollisionEditor& editor);
std::unique_ptr<Tool> makeCollisionPolygonTool(CollisionEditor& editor);

/// The gesture that draws a rectangle from `start`.
std::unique_ptr<Drag> startCollisionRectangle(CollisionEditor& editor, Vec2 start);

/// How near a grip the pointer must be, in the screen's pixels.
inline constexpr double collisionGripReach = 7;

} // namespace tilestride
