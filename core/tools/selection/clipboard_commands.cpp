#include "core/tools/selection/clipboard_commands.h"

#include "core/base/text.h"
#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/object_tools.h"
#include "core/tools/paint/paint_tools.h"
#include "core/tools/paint/stamp_commands.h"
#include "core/tools/selection/cell_mover.h"

#include <unordered_set>

namespace tilestride {

Clipping copySelectedCells(const Workspace& workspace, const PaintOptions& options) {
    const Level* level = workspace.currentLevel();
    if (!level) {
        return {};
    }
    // The current layer can be copied from even while it is locked.
    const std::vector<LayerId> layers =
        options.allLayers ? selectedPart(workspace, options).layers : std::vector{*workspace.layer};
    return makeClipping(workspace.project(),
                        captureLayers(*level, layers, *workspace.selectedCells, *workspace.layer),
                        {});
}

Clipping copySelectedEntities(const Workspace& workspace) {
    const std::vector<EntityId> ids = idsOf(editableSelection(workspace));
    if (ids.empty()) {
        return {};
    }
    const std::unordered_set<EntityId> selected(ids.begin(), ids.end());
    std::vector<Entity> entities;
    forEachEntity(*workspace.currentLevel(), [&](const Entity& entity, const PlacedLayer& placed) {
        if (selected.contains(entity.id)) {
            entities.push_back(entity);
            entities.back().position = entity.position + placed.style.offset;
        }
    });
    return makeClipping(workspace.project(), {}, std::move(entities));
}

void pasteClipping(Workspace& workspace, ToolBox& tools, PaintOptions& options, Clipping clipping,
                   Vec2 pointer) {
    if (!workspace.currentLevel()) {
        return;
    }
    IdSource& ids = workspace.document.ids();
    std::vector<EntityId> pasted;
    workspace.document.edit(translatable("Paste"), [&](Project& draft) {
        clipping = adoptClipping(draft, std::move(clipping), ids);
        pasted = pasteEntities(draft, *workspace.level, *workspace.layer, clipping.entities,
                               pointer, ids);
    });
    if (!pasted.empty()) {
        tools.current.set(tool::selectObjects);
        workspace.selectedEntities.set(std::move(pasted));
    } else if (!clipping.stamp.empty()) {
        // Either of these would keep the cells from landing as they were copied.
        options.random = false;
        workspace.selectedCells.set({});
        tools.current.set(tool::brush);
        chooseStamp(workspace, std::move(clipping.stamp));
    }
}

} // namespace tilestride
