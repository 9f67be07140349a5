#pragma once

#include "core/model/built_in_prefabs.h"
#include "core/model/components.h"
#include "core/play/platformer/stage.h"
#include "tests/support/dice.h"

namespace tilestride::test {

/// Ledges at changing heights with pits between them, and shelves above. With `gulf`, the last pit
/// is too wide, so that nearly all of the level must be searched.
inline Stage ledgeCourse(Size size, const std::string& preset, bool gulf, std::uint64_t seed) {
    constexpr double cellPixels = 40;
    Dice dice(seed);
    ValueLayer cells{.meanings = {{1, {.collision = CollisionKind::Solid}}}};
    const int end = size.width - (gulf ? 14 : 4);
    const int lowest = size.height - 3;
    int row = lowest;
    for (int x = 0; x < end; x += dice.between(2, 3)) {
        row = x == 0 ? row : std::clamp(row + dice.between(-2, 2), 7, lowest);
        if (dice.oneIn(3)) {
            cells.values.set({x + 1, row - 5}, 1);
        }
        for (const int last = std::min(x + dice.between(2, 5), end); x < last; ++x) {
            cells.values.set({x, row}, 1);
        }
    }
    cells.values.set({size.width - 2, row}, 1);
    cells.values.set({size.width - 1, row}, 1);

    ObjectLayer objects;
    const auto place = [&objects](PrefabId prefab, const RectF& box) {
        const EntityId id{objects.entities.size() + 1};
        Entity& entity =
            objects.entities.add({.id = id, .prefab = prefab, .position = box.origin()});
        setField(entity.components, field::size, box.size());
    };
    place(builtin::player, {0, lowest * cellPixels - 70, 40, 70});
    place(builtin::goal, {(size.width - 1) * cellPixels, (row - 1) * cellPixels, 40, 40});

    Level level;
    level.size = size;
    level.cellSize = {40, 40};
    level.settings.set("preset", {preset});
    level.layers.push_back(makeLayer(LayerId{1}, "Cells", std::move(cells)));
    level.layers.push_back(makeLayer(LayerId{2}, "Objects", std::move(objects)));
    Project project;
    for (Prefab& prefab : builtInPrefabs(level.cellSize)) {
        project.prefabs.add(std::move(prefab));
    }
    return buildStage(project, level).value();
}

} // namespace tilestride::test
