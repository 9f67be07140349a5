#include "core/tools/objects/entity_selection.h"

#include "core/base/text.h"
#include "core/edit/ops/entity_ops.h"

#include <unordered_set>

namespace tilestride {

std::vector<PlacedEntity> editableSelection(const Workspace& workspace) {
    const Level* level = workspace.currentLevel();
    if (!level || workspace.selectedEntities->empty()) {
        return {};
    }
    const std::unordered_set<EntityId> selected(workspace.selectedEntities->begin(),
                                                workspace.selectedEntities->end());
    std::vector<PlacedEntity> entities = editableEntities(workspace.project(), *level);
    std::erase_if(entities,
                  [&](const PlacedEntity& entity) { return !selected.contains(entity.id()); });
    return entities;
}

std::vector<EntityId> idsOf(const std::vector<PlacedEntity>& entities) {
    std::vector<EntityId> ids(entities.size());
    std::ranges::transform(entities, ids.begin(), &PlacedEntity::id);
    return ids;
}

Overlay selectionOutlines(const Workspace& workspace, double screenPixel) {
    Overlay overlay;
    for (const PlacedEntity& entity : editableSelection(workspace)) {
        overlay.items.emplace_back(entity.outline(screenPixel));
    }
    return overlay;
}

void nudgeSelectedEntities(Workspace& workspace, Vec2 by) {
    const auto entities = idsOf(editableSelection(workspace));
    workspace.editLevel(translatable("Nudge Objects"),
                        [&](Level& level) { moveEntities(level, entities, by); });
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
    workspace.selectedEntities.set(std::move(entities));
}

void selectAllEntities(Workspace& workspace) {
    if (const Level* level = workspace.currentLevel()) {
        workspace.selectedEntities.set(idsOf(editableEntities(workspace.project(), *level)));
    }
}

} // namespace tilestride
