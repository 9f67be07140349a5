#pragma once

#include "core/base/result.h"
#include "core/play/cell_colliders.h"
#include "core/play/collider_tree.h"
#include "core/play/platformer/settings.h"

namespace tilestride {

/// All of a level that play does not change. It needs nothing of the project once it is built, and
/// any number of worlds and threads may share it.
struct Stage {
    PlatformerSettings settings;
    Box bounds;
    EntityId playerEntity;
    /// The player's box at the start.
    Box spawn;
    std::map<EntityId, Box> checkpoints;
    std::size_t coinCount = 0;

    std::vector<CellColliders> layers;
    ColliderTree entities;

    /// Calls `visit(collider)` for each that overlaps `area`.
    template <class Visitor>
    void forEachIn(const Box& area, const Visitor& visit) const {
        for (const CellColliders& layer : layers) {
            layer.forEachIn(area, visit);
        }
        entities.forEachIn(area, visit);
    }
};

/// Fails if the level has no spawn. Of several, the bottom one serves.
Result<Stage> buildStage(const Project& project, const Level& level);

} // namespace tilestride
