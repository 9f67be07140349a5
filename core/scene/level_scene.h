#pragma once

#include "core/scene/entity_scene.h"

#include <span>

namespace tilestride {

class EntityIndex;

/// A picture may reach this far outside its entity's box and still be drawn.
inline constexpr double pictureOverhang = 256;

struct SceneOptions {
    Time time{};
    /// The moment at which keys are shown, if it is not `time`.
    std::optional<Time> motionTime;
    bool withObjects = true;
    /// Gives shapes that have no colour of their own that of their class or layer.
    bool colorsShapes = false;
    /// Entities well outside this part of the level are left out.
    std::optional<RectF> area;
    /// Lets a running game move, hide or dress an entity.
    std::function<void(const EntityView&, Pose&)> adjustPose;
    /// Kept from frame to frame, it spares the work on entities outside `area`.
    EntityIndex* index = nullptr;
    /// Used with `index`: entities that `adjustPose` may move into `area` from outside it.
    std::span<const EntityId> strays;
};

/// A level's visible layers, back to front.
DrawList drawLevel(const Project& project, const Level& level, const SceneOptions& options = {});

/// A layer's entities from back to front.
std::vector<EntityView> entitiesInDrawOrder(const Project& project, const ObjectLayer& layer);
/// The same for those at `indices`, which ascend.
std::vector<EntityView> entitiesInDrawOrder(const Project& project, const ObjectLayer& layer,
                                            std::span<const std::size_t> indices);

} // namespace tilestride
