#pragma once

#include "core/edit/ops/entity_ops.h"
#include "core/model/built_in_prefabs.h"
#include "tests/support/dice.h"

#include <array>

namespace tilestride::test {

/// Gives the first level a player, and `count` blocks, coins, hazards and enemies all over it.
inline void addCrowd(Project& project, int count) {
    Level& level = project.levels.editAt(0);
    IdSource ids;
    const auto layer = ids.next<LayerId>();
    const auto add = [&](PrefabId prefab, Point cell) {
        ensureBuiltInPrefab(project, prefab, level.cellSize);
        addEntity(level, layer,
                  {.id = ids.next<EntityId>(),
                   .prefab = prefab,
                   .position = level.grid().boundsOf(cell).origin()});
    };
    add(builtin::player, {level.size.width / 2, level.size.height / 2});
    constexpr std::array kinds{builtin::block,  builtin::block, builtin::block, builtin::block,
                               builtin::coin,   builtin::coin,  builtin::coin,  builtin::coin,
                               builtin::hazard, builtin::enemy};
    Dice dice(1);
    for (int index = 0; index < count; ++index) {
        const PrefabId kind = dice.pick(kinds);
        add(kind, dice.pointIn(Rect::at({}, level.size)));
    }
}

} // namespace tilestride::test
