#include "core/edit/ops/motion_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"

namespace tilestride::test {

namespace {

int anyKeyTime(const RandomDraft& draft) {
    return draft.dice.pick(std::vector{0, 100, 250, 1000});
}

void placeWithKeys(const RandomDraft& draft, decltype(&keyPlacement) place) {
    Level& level = draft.anyLevel();
    for (const EntityId id : draft.someEntities(level)) {
        Entity& entity = *editEntity(level, id);
        const Prefab* prefab = draft.project.prefabs.find(entity.prefab);
        Placement placement = EntityView(entity, prefab).placement();
        placement.position = toVec2(draft.dice.pointIn(Rect{}.grown(200)));
        placement.rotation = placement.position.x;
        place(entity, prefab, placement, std::chrono::milliseconds(anyKeyTime(draft)));
    }
}

void reworkSomeKeys(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    for (const EntityId id : draft.someEntities(level)) {
        const KeyRef key{id, TrackKind::Opacity, anyKeyTime(draft)};
        setKey(*editEntity(level, id), nullptr, key.kind, key.milliseconds, 0.5);
        changeKeys(level, moveKeys(level, {key}, anyKeyTime(draft) - 200),
                   [](Keyframe& moved) { moved.easing.curve = EasingCurve::Bounce; });
        removeKeys(level, {{id, TrackKind::Position, anyKeyTime(draft)}});
    }
}

const bool motionEditsRegistered = registerRandomEdits({
    {"key placement", [](const RandomDraft& draft) { placeWithKeys(draft, keyPlacement); }},
    {"carry placement", [](const RandomDraft& draft) { placeWithKeys(draft, carryPlacement); }},
    {"rework keys", reworkSomeKeys},
});

} // namespace

} // namespace tilestride::test
