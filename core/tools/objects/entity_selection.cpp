#include "core/tools/objects/entity_selection.h"

#include "core/base/text.h"
#include "core/edit/ops/entity_ops.h"
#include "core/tools/objects/placement_edit.h"

namespace tilestride {

std::vector<PlacedEntity> editableSelection(const Workspace& workspace) {
    const Level* level = workspace.currentLevel();
    if (!level || workspace.selectedEntities->empty()) {
        return {};
    }
    return editableAmong(workspace.project(), *level, *workspace.selectedEntities,
                         *workspace.motionTime);
}

std::vector<EntityId> idsOf(const std::vector<PlacedEntity>& entities) {
    std::vector<EntityId> ids(entities.size());
    std::ranges::transform(entities, ids.begin(), &PlacedEntity::id);
    return ids;
}

void chooseEntities(Workspace& workspace, std::vector<EntityId> entities) {
    workspace.selectedEntities.set(std::move(entities));
    if (!workspace.selectedEntities->empty()) {
        workspace.subject.set(Subject::Entities);
    }
}

void addNameLabel(Overlay& overlay, const PlacedEntity& entity) {
    if (const std::string& name = entity.view.entity().name; !name.empty()) {
        const RectF bounds = entity.bounds();
        overlay.items.emplace_back(LabelOverlay{{bounds.x, bounds.bottom()}, name});
    }
}

Overlay selectionOutlines(const Workspace& workspace, double screenPixel) {
    Overlay overlay;
    for (const PlacedEntity& entity : editableSelection(workspace)) {
        overlay.items.emplace_back(entity.outline(screenPixel));
        addNameLabel(overlay, entity);
    }
    return overlay;
}

void nudgeSelectedEntities(Workspace& workspace, Vec2 by) {
    workspace.document.edit(translatable("Nudge Objects"), placementEdit(workspace, shiftedBy(by)));
}

void deleteSelectedEntities(Workspace& workspace) {
    const auto entities = idsOf(editableSelection(workspace));
    workspace.editLevel(translatable("Delete Objects"),
                        [&](Level& level) { removeEntities(level, entities); });
}

void duplicateSelectedEntities(Workspace& workspace) {
    auto entities = idsOf(editableSelection(workspace));
    workspace.editLevel(translatable("Duplicate Objects"), [&](Level& level) {
        entities =
            duplicateEntities(level, entities, toVec2(level.cellSize), workspace.document.ids());
    });
    chooseEntities(workspace, std::move(entities));
}

void selectAllEntities(Workspace& workspace) {
    if (const Level* level = workspace.currentLevel()) {
        chooseEntities(workspace, idsOf(editableEntities(workspace.project(), *level)));
    }
}

} // namespace tilestride
