#pragma once

#include "core/edit/ops/motion_ops.h"
#include "core/tools/objects/entity_picking.h"
#include "core/tools/objects/object_tool.h"

/// The way that an entity's middle goes, in the level's pixels.
namespace tilestride {

struct PathKey {
    KeyRef key;
    Vec2 position;
};

std::vector<PathKey> pathKeys(const PlacedEntity& entity);
/// At even times, so that they crowd where it is slow.
Points pathDots(const PlacedEntity& entity);

/// The key under the pointer. Of several, the one nearest in time to the playhead.
std::optional<PathKey> pathKeyAt(const std::vector<PlacedEntity>& entities,
                                 const PointerEvent& pointer);
std::unique_ptr<Drag> beginPathKeyDrag(const ObjectTool::Setup& setup, const PathKey& key,
                                       const PointerEvent& event);

} // namespace tilestride
