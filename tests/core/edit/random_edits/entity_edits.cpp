#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/group_ops.h"
#include "core/model/built_in_prefabs.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {

namespace {

Vec2 anyOffset(const RandomDraft& draft) {
    return toVec2(draft.dice.pointIn(Rect{}.grown(200)));
}

void addAnyEntity(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    const LayerId layer = draft.anyLayer<ObjectLayer>(level);
    const Entity entity{
        .id = draft.ids.next<EntityId>(), .prefab = builtin::block, .position = anyOffset(draft)};
    addEntity(level, layer ? layer : draft.ids.next<LayerId>(), entity);
}

void moveSomeEntities(const RandomDraft& draft) {
    const Vec2 by = anyOffset(draft);
    Level& level = draft.anyLevel();
    moveEntities(level, draft.someEntities(level), by);
}

void resizeSomeEntities(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    for (const EntityId id : draft.someEntities(level)) {
        Entity& entity = *editEntity(level, id);
        resizeEntity(entity, draft.project.prefabs.find(entity.prefab),
                     toRectF(draft.dice.rectIn(Rect{}.grown(40))));
    }
}

void duplicateSomeEntities(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    duplicateEntities(level, draft.someEntities(level), {16, 16}, draft.ids);
}

void removeSomeEntities(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    removeEntities(level, draft.someEntities(level));
}

void groupSomeEntities(const RandomDraft& draft) {
    const Level& level = draft.anyLevel();
    const LevelId id = level.id;
    const std::vector<EntityId> entities = draft.someEntities(level);
    setGroup(draft.project, id, entities, draft.ids.next<GroupId>());
    makeGroupPrefab(draft.project, id, entities, draft.ids.next<PrefabId>());
}

const bool entityEdits = registerRandomEdits({
    {"group entities", groupSomeEntities},
    {"add an entity", addAnyEntity},
    {"move entities", moveSomeEntities},
    {"resize entities", resizeSomeEntities},
    {"duplicate entities", duplicateSomeEntities},
    {"remove entities", removeSomeEntities},
});

} // namespace

} // namespace tilestride::test
