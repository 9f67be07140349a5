#include "core/tools/objects/arrange_commands.h"

#include "core/base/text.h"
#include "core/edit/ops/entity_ops.h"
#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/placement_edit.h"
#include "core/tools/objects/snapping.h"

namespace tilestride {

void flipSelectedEntities(Workspace& workspace, ArrangeAxis axis) {
    const auto selection = editableSelection(workspace);
    const Vec2 center = boundsOfAll(selection).center();
    workspace.document.edit(translatable("Flip Objects"), [&](Project& draft) {
        changeEntities(draft, *workspace.level, idsOf(selection),
                       [&](Entity& entity, const Prefab* prefab, Vec2 offset) {
                           mirrorEntity(entity, prefab, axis, center - offset);
                       });
    });
}

void turnSelectedEntities(Workspace& workspace, double degrees) {
    const Vec2 center = boundsOfAll(editableSelection(workspace)).center();
    workspace.document.edit(translatable("Rotate Objects"),
                            placementEdit(workspace, turnedBy(degrees, center)));
}

void setSelectedEntitiesOpacity(Workspace& workspace, double opacity) {
    changeSelectedEntities(workspace, translatable("Change Opacity"),
                           [&](Entity& entity, const Prefab* prefab) {
                               changeField(entity, prefab, field::opacity, opacity);
                           });
}

void restackSelectedEntities(Workspace& workspace, DepthMove move) {
    workspace.document.edit(translatable("Change Depth"), [&](Project& draft) {
        restackEntities(draft, *workspace.level, idsOf(editableSelection(workspace)), move);
    });
}

void alignSelectedEntities(Workspace& workspace, ArrangeAxis axis, double share) {
    const auto selection = editableSelection(workspace);
    const RectF target =
        selection.size() == 1 ? pixelBounds(*workspace.currentLevel()) : boundsOfAll(selection);
    const auto align = [&](const PlacedEntity& entity, Placement& placement) {
        placement.position =
            placement.position + alignmentShift(entity.bounds(), target, axis, share);
    };
    workspace.document.edit(translatable("Align Objects"), placementEdit(workspace, align));
}

void distributeSelectedEntities(Workspace& workspace, ArrangeAxis axis) {
    const auto selection = editableSelection(workspace);
    std::vector<RectF> boxes(selection.size());
    std::ranges::transform(selection, boxes.begin(), &PlacedEntity::bounds);
    const std::vector<Vec2> shifts = distributionShifts(boxes, axis);
    std::map<EntityId, Vec2> shiftOf;
    for (std::size_t index = 0; index < selection.size(); ++index) {
        shiftOf[selection[index].id()] = wholePixels(shifts[index]);
    }
    const auto spread = [&](const PlacedEntity& entity, Placement& placement) {
        placement.position = placement.position + shiftOf.at(entity.id());
    };
    workspace.document.edit(translatable("Distribute Objects"), placementEdit(workspace, spread));
}

void moveSelectedEntitiesToLayer(Workspace& workspace, LayerId layer) {
    const auto entities = idsOf(editableSelection(workspace));
    workspace.editLevel(translatable("Move Objects to Layer"),
                        [&](Level& level) { moveEntitiesToLayer(level, entities, layer); });
}

void changeSelectedEntities(Workspace& workspace, const char* label,
                            const std::function<void(Entity&, const Prefab*)>& change) {
    workspace.document.edit(label, [&](Project& draft) {
        changeEntities(draft, *workspace.level, idsOf(editableSelection(workspace)),
                       [&](Entity& entity, const Prefab* prefab, Vec2) { change(entity, prefab); });
    });
}

} // namespace tilestride
