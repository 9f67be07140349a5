#pragma once

#include "core/tools/objects/entity_picking.h"
#include "core/tools/objects/object_tool.h"

namespace tilestride {

struct ResizeHandle {
    /// Which edges it moves: -1 for the left or top, 1 for the right or bottom, 0 for neither.
    Point side;
    /// In the level's pixels.
    Vec2 position;
    CursorShape cursor = CursorShape::Arrow;
};

/// Eight, the corners first; none for a point.
std::vector<ResizeHandle> resizeHandles(const PlacedEntity& entity);
std::optional<ResizeHandle> resizeHandleAt(const PlacedEntity& entity, const PointerEvent& pointer);

std::unique_ptr<Drag> beginResize(const ObjectTool::Setup& setup, const PlacedEntity& entity,
                                  const ResizeHandle& handle, const PointerEvent& event);

} // namespace tilestride
