#include "core/tools/selection/clipboard_commands.h"

#include "core/base/text.h"
#include "core/edit/ops/lattice_shapes.h"
#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/object_tools.h"
#include "core/tools/paint/paint_tools.h"
#include "core/tools/paint/stamp_commands.h"
#include "core/tools/selection/cell_mover.h"
#include "core/tools/selection/paste_tool.h"

#include <unordered_set>

namespace tilestride {

namespace {

/// Back to front, with their positions measured from `origin`.
std::vector<Entity> entitiesSeenFrom(const Level& level, const std::vector<EntityId>& ids,
                                     Vec2 origin) {
    const std::unordered_set<EntityId> wanted(ids.begin(), ids.end());
    std::vector<Entity> entities;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
        if (wanted.contains(entity.id)) {
            entities.push_back(entity);
            entities.back().position = entity.position + placed.style.offset - origin;
        }
    });
    return entities;
}

} // namespace

Clipping copySelectedCells(const Workspace& workspace, const PaintOptions& options) {
    const Level* level = workspace.currentLevel();
    if (!level) {
        return {};
    }
    const LevelPart part = selectedPart(workspace, options);
    // The current layer can be copied from even while it is locked.
    const std::vector<LayerId> layers =
        options.allLayers ? part.layers : std::vector{*workspace.layer};
    const auto current = placedLayer(*level, *workspace.layer);
    const Grid grid = current ? current->grid : level->grid();
    const Vec2 corner = grid.boundsOf(stampFrame(grid.lattice, part.cells).origin()).origin();
    return makeClipping(workspace.project(),
                        captureLayers(*level, layers, part.cells, *workspace.layer),
                        entitiesSeenFrom(*level, part.entities, corner));
}

Clipping copySelectedEntities(const Workspace& workspace) {
    const std::vector<EntityId> ids = idsOf(editableSelection(workspace));
    if (ids.empty()) {
        return {};
    }
    return makeClipping(workspace.project(), {},
                        entitiesSeenFrom(*workspace.currentLevel(), ids, {}));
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
        if (clipping.stamp.empty()) {
            pasted = pasteEntities(draft, *workspace.level, *workspace.layer, clipping.entities,
                                   pointer, ids);
        }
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
        if (!clipping.entities.empty()) {
            tools.take(tool::paste);
            tools.add(tool::paste,
                      std::make_unique<PasteTool>(workspace, std::move(clipping.entities)));
            tools.current.set(tool::paste);
        }
    }
}

} // namespace tilestride
