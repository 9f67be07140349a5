#include "core/tools/objects/placement_edit.h"

#include "core/edit/keyed_looks.h"
#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/motion_ops.h"
#include "core/tools/objects/entity_selection.h"

namespace tilestride {

Edit placementEdit(const Workspace& workspace, PlacementChange change) {
    const Level* current = workspace.currentLevel();
    return [level = *workspace.level, entities = idsOf(editableSelection(workspace)),
            time = *workspace.motionTime, autoKey = *workspace.autoKey,
            projection = current ? current->grid().projection() : Transform{},
            change = std::move(change)](Project& draft) {
        changeEntities(draft, level, entities,
                       [&](Entity& entity, const Prefab* prefab, Vec2 offset) {
                           const PlacedEntity placed{{entity, prefab}, offset, time, projection};
                           Placement placement = placed.placement();
                           change(placed, placement);
                           placement = placed.repivoted(placement);
                           if (autoKey && takesKeys(entity, time)) {
                               keyPlacement(entity, prefab, placement, time);
                           } else {
                               carryPlacement(entity, prefab, placement, time);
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
