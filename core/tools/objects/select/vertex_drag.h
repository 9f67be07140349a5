#pragma once

#include "core/tools/objects/object_tool.h"
#include "core/tools/objects/select/grips.h"

namespace tilestride {

/// A drag moves a vertex, or pulls a new one out of an edge. A double click deletes a vertex,
/// unless the shape needs it, or adds one.
std::unique_ptr<Drag> pressVertex(const ObjectTool::Setup& setup, const PlacedEntity& entity,
                                  const Grip& grip, const PointerEvent& event);

} // namespace tilestride
