#include "core/edit/ops/arrange_ops.h"
#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/prefab_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {

namespace {

PrefabId anyPrefabOf(const RandomDraft& draft) {
    return draft.project.prefabs.empty() ? PrefabId{} : draft.dice.pick(draft.project.prefabs).id;
}

/// Brings entities of its own, as the level may have none.
std::vector<EntityId> addOverridingInstances(const RandomDraft& draft, Level& level) {
    const LayerId found = draft.anyLayer<ObjectLayer>(level);
    const LayerId layer = found ? found : draft.ids.next<LayerId>();
    for (int count = 0; count < 2; ++count) {
        Entity entity{.id = draft.ids.next<EntityId>(), .prefab = anyPrefabOf(draft)};
        setField(entity.components, field::depth, draft.dice.between(-2, 2));
        addEntity(level, layer, std::move(entity));
    }
    return draft.someEntities(level);
}

auto onSomeEntities(void (*change)(Entity&, const Prefab*)) {
    return [change](const RandomDraft& draft) {
        Level& level = draft.anyLevel();
        changeEntities(draft.project, level.id, addOverridingInstances(draft, level),
                       [&](Entity& entity, const Prefab* prefab, Vec2) { change(entity, prefab); });
    };
}

void mirrorAndTurn(Entity& entity, const Prefab* prefab) {
    mirrorEntity(entity, prefab, ArrangeAxis::Vertical, {30, 30});
    setPlacement(entity, prefab, {entity.position, {0, 0, 9, 9}, {2, 1}, 30});
}

void makeAnyPrefab(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    makePrefabFrom(draft.project, level.id, addOverridingInstances(draft, level),
                   draft.ids.next<PrefabId>());
}

void applySomeOverrides(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    const LevelId id = level.id;
    for (const EntityId entity : addOverridingInstances(draft, level)) {
        applyOverridesToPrefab(draft.project, id, entity);
    }
}

void restackSomeEntities(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    const auto entities = addOverridingInstances(draft, level);
    restackEntities(draft.project, level.id, entities,
                    static_cast<DepthMove>(draft.dice.between(0, 3)));
}

void moveSomeEntitiesToALayer(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    const auto entities = addOverridingInstances(draft, level);
    moveEntitiesToLayer(level, entities, draft.ids.next<LayerId>());
}

const bool prefabEdits = registerRandomEdits({
    {"make a prefab", makeAnyPrefab},
    {"duplicate a prefab",
     [](const RandomDraft& draft) {
         duplicatePrefab(draft.project, anyPrefabOf(draft), draft.ids.next<PrefabId>());
     }},
    {"rename a prefab",
     [](const RandomDraft& draft) { renamePrefab(draft.project, anyPrefabOf(draft), "crate"); }},
    {"remove a prefab",
     [](const RandomDraft& draft) { removePrefab(draft.project, anyPrefabOf(draft)); }},
    {"apply overrides", applySomeOverrides},
    {"revert instances", onSomeEntities(revertToPrefab)},
    {"detach instances", onSomeEntities(detachFromPrefab)},
    {"mirror and turn entities", onSomeEntities(mirrorAndTurn)},
    {"restack entities", restackSomeEntities},
    {"move entities to a layer", moveSomeEntitiesToALayer},
});

} // namespace

} // namespace tilestride::test
