#pragma once

#include "core/base/result.h"
#include "core/play/box_index.h"
#include "core/play/cell_colliders.h"
#include "core/play/mover.h"
#include "core/play/open_space.h"
#include "core/play/platformer/settings.h"

#include <set>

namespace tilestride {

/// All of a level that play does not change. It needs nothing of the project once it is built, and
/// any number of worlds and threads may share it.
struct Stage {
    PlatformerSettings settings;
    Box bounds;
    EntityId playerEntity;
    /// The player's box at the start.
    Box spawn;
    /// Its corner where the level has it, even if play starts elsewhere.
    FixedVec placedSpawn;

    std::map<EntityId, Box> checkpoints;
    std::set<EntityId> coins;
    std::size_t coinCount = 0;
    /// The speed at which each throws the player.
    std::map<EntityId, Fixed> springs;
    std::map<EntityId, LevelId> doors;
    std::set<EntityId> stompableEnemies;

    std::vector<CellColliders> layers;
    std::vector<Collider> stillEntities;
    BoxIndex stillIndex;
    /// Sorted by entity. Without any, the tick has no bearing on how the player moves.
    std::vector<Mover> movers;
    BoxIndex moverIndex;
    /// Only saves time, and so is charted only for a search.
    OpenSpace openSpace;

    /// Null for an entity that stays still.
    const Mover* findMover(EntityId entity) const;

    /// Calls `visit(collider)` for each that stays still and overlaps `area`.
    template <class Visitor>
    void forEachIn(const Box& area, const Visitor& visit) const {
        if (openSpace.covers(area)) {
            return;
        }
        for (const CellColliders& layer : layers) {
            layer.forEachIn(area, visit);
        }
        stillIndex.forEachIn(area, [&](std::size_t index) {
            if (stillEntities[index].overlaps(area)) {
                visit(stillEntities[index]);
            }
        });
    }

    /// Calls `visit(mover)` for each that may ever be in `area`.
    template <class Visitor>
    void forEachMoverNear(const Box& area, const Visitor& visit) const {
        if (!movers.empty()) {
            moverIndex.forEachIn(area, [&](std::size_t index) { visit(movers[index]); });
        }
    }
};

/// A stage as it is at one tick.
struct Moment {
    const Stage& stage;
    std::int64_t tick = 0;

    /// Calls `visit(collider)` for each that moves and overlaps `area`.
    template <class Visitor>
    void forEachMovingIn(const Box& area, const Visitor& visit) const {
        stage.forEachMoverNear(area, [&](const Mover& mover) {
            const FixedVec offset = mover.offsetAt(tick);
            for (const Collider& shape : mover.shapes()) {
                if (const Collider placed = shape.translated(offset); placed.overlaps(area)) {
                    visit(placed);
                }
            }
        });
    }

    /// The same for all colliders.
    template <class Visitor>
    void forEachIn(const Box& area, const Visitor& visit) const {
        stage.forEachIn(area, visit);
        forEachMovingIn(area, visit);
    }
};

/// Who plays a level that has no spawn: a plain instance of the player prefab.
const Entity& standInPlayer();

/// Of several spawns, the bottom one serves. With `startFeetAt`, the player starts there instead,
/// or as near as there is room. Fails if there is neither.
Result<Stage> buildStage(const Project& project, const Level& level,
                         std::optional<Vec2> startFeetAt = {});

} // namespace tilestride
