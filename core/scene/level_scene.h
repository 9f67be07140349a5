#pragma once

#include "core/scene/entity_scene.h"

namespace tilestride {

struct SceneOptions {
    Time time{};
    /// The moment at which keys are shown, if it is not `time`.
    std::optional<Time> motionTime;
    bool withObjects = true;
    /// Entities well outside this part of the level are left out.
    std::optional<RectF> area;
    /// Lets a running game move, hide or dress an entity.
    std::function<void(const EntityView&, Pose&)> adjustPose;
};

/// A level's visible layers, back to front.
DrawList drawLevel(const Project& project, const Level& level, const SceneOptions& options = {});

/// A layer's entities from back to front.
std::vector<EntityView> entitiesInDrawOrder(const Project& project, const ObjectLayer& layer);

} // namespace tilestride
