#pragma once

#include "core/model/entity_view.h"
#include "core/scene/draw_list.h"

namespace tilestride {

/// All about an entity's look that can change with time or in play.
struct Pose {
    Placement placement;
    double opacity = 1;
    bool flipX = false;
    bool flipY = false;
    bool visible = true;
    /// Shown in place of the sprite's tile.
    ClipId clip;
    Time clipTime{};
};

/// As the document has it at `time`.
Pose poseAt(const EntityView& entity, Time time);

/// Appends an entity's picture, text or shape.
void drawEntity(DrawList& list, const EntityView& entity, const Pose& pose, LayerId layer,
                const LayerStyle& style);

} // namespace tilestride
