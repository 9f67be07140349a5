#include "tests/support/obstacle_course.h"

#include "core/edit/ops/motion_ops.h"
#include "core/model/built_in_prefabs.h"
#include "tests/support/course.h"

#include <array>

namespace tilestride::test {

Project obstacleCourse(Dice& dice) {
    const std::array prefabs{builtin::block,      builtin::oneWay, builtin::hazard, builtin::coin,
                             builtin::checkpoint, builtin::spring, builtin::enemy};
    Project project = flatCourse();
    project.settings.set("preset", {std::string(dice.oneIn(2) ? "modern" : "classic")});
    for (int i = 0; i < 16; ++i) {
        const PrefabId prefab = dice.pick(prefabs);
        const Vec2 corner = toVec2(dice.pointIn({200, 200, 1000, 180}));
        Entity& entity = placeEntity(project, prefab, RectF::at(corner, {40, 30}));
        if (prefab == builtin::block && dice.oneIn(2)) {
            setKey(entity, nullptr, TrackKind::Position, 1000, Vec2{60, -40});
        }
    }
    return project;
}

std::vector<Actions> buttonMashing(Dice& dice, std::size_t ticks) {
    std::vector<Actions> inputs;
    while (inputs.size() < ticks) {
        Actions held;
        for (const auto& [action, inFour] : {std::pair{Action::Left, 1},
                                             {Action::Right, 3},
                                             {Action::Jump, 2},
                                             {Action::Down, 1}}) {
            if (dice.between(1, 4) <= inFour) {
                held.add(action);
            }
        }
        inputs.insert(inputs.end(), static_cast<std::size_t>(dice.between(1, 25)), held);
    }
    inputs.resize(ticks);
    return inputs;
}

} // namespace tilestride::test
