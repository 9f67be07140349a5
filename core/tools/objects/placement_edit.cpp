#include "core/tools/objects/placement_edit.h"

#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/motion_ops.h"
#include "core/tools/objects/entity_selection.h"

namespace tilestride {

namespace {

/// At time 0, an entity without keys is only being put in its place.
bool takesKeys(const Entity& entity, Time time) {
    return keyTime(time) > 0 || !entity.motion.tracks.empty();
}

template <class T>
void turnIntoKey(Entity& entity, const EntityView& before, Field<T> field, TrackKind kind,
                 Time time) {
    const T value = EntityView(entity, before.prefab()).get(field);
    if (value != before.get(field) && takesKeys(entity, time)) {
        changeField(entity, before.prefab(), field, before.get(field));
        setKey(entity, before.prefab(), kind, keyTime(time), value);
    }
}

} // namespace

Edit placementEdit(const Workspace& workspace, PlacementChange change) {
    return [level = *workspace.level, entities = idsOf(editableSelection(workspace)),
            time = *workspace.motionTime, autoKey = *workspace.autoKey,
            change = std::move(change)](Project& draft) {
        changeEntities(draft, level, entities,
                       [&](Entity& entity, const Prefab* prefab, Vec2 offset) {
                           const PlacedEntity placed{{entity, prefab}, offset, time};
                           Placement placement = placed.placement();
                           change(placed, placement);
                           if (autoKey && takesKeys(entity, time)) {
                               keyPlacement(entity, prefab, placement, time);
                           } else {
                               carryPlacement(entity, prefab, placement, time);
                           }
                       });
    };
}

Edit keyingLooks(const Workspace& workspace, Edit edit) {
    if (!*workspace.autoKey || *workspace.subject != Subject::Entities) {
        return edit;
    }
    return [level = *workspace.level, entities = *workspace.selectedEntities,
            time = *workspace.motionTime, edit = std::move(edit)](Project& draft) {
        const Project before = draft;
        edit(draft);
        changeEntities(draft, level, entities, [&](Entity& entity, const Prefab*, Vec2) {
            if (const Entity* old = findEntity(*before.levels.find(level), entity.id)) {
                turnIntoKey(entity, {before, *old}, field::opacity, TrackKind::Opacity, time);
                turnIntoKey(entity, {before, *old}, field::clip, TrackKind::Clip, time);
            }
        });
    };
}

PlacementChange shiftedBy(Vec2 by) {
    return [by](const PlacedEntity&, Placement& placement) {
        placement.position = placement.position + by;
    };
}

PlacementChange turnedBy(double degrees, std::optional<Vec2> center) {
    return [degrees, center](const PlacedEntity& entity, Placement& placement) {
        if (degrees == 0) {
            return;
        }
        if (center) {
            const Vec2 about = *center - entity.offset;
            placement.position =
                about + Transform::rotation(degrees).map(placement.position - about);
        }
        if (entity.view.shapeKind() != ShapeKind::Point || !center) {
            // Adding zero turns the -0 of a whole turn backwards into 0.
            placement.rotation = std::remainder(placement.rotation + degrees, 360) + 0.0;
        }
    };
}

} // namespace tilestride
