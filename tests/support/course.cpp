#include "tests/support/course.h"

#include "core/model/built_in_prefabs.h"
#include "core/model/components.h"
#include "tests/support/small_project.h"

namespace tilestride::test {

Entity& placeEntity(Project& project, PrefabId prefab, const RectF& box) {
    auto& layers = project.levels.editAt(0).layers;
    if (!layers.back().as<ObjectLayer>()) {
        layers.push_back(makeLayer(LayerId{0x6000 + layers.size()}, "Objects", ObjectLayer{}));
    }
    auto& entities = layers.back().as<ObjectLayer>()->entities;
    const EntityId id{(layers.size() << 32) + entities.size()};
    Entity& entity = entities.add({.id = id, .prefab = prefab, .position = box.origin()});
    setField(entity.components, field::size, box.size());
    return entity;
}

Project flatCourse() {
    Project project = smallProject();
    project.levels.editAt(0).cellSize = {40, 40};
    placeEntity(project, builtin::player, {100, 330, 40, 70});
    placeEntity(project, builtin::block, {0, 400, 1200, 40});
    return project;
}

} // namespace tilestride::test
