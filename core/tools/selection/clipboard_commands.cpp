#include "core/tools/selection/clipboard_commands.h"

#include "core/base/text.h"
#include "core/edit/ops/board_ops.h"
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

/// The layers that hold any of `ids`, with just those, and their positions measured from `origin`.
std::vector<Layer> entitiesSeenFrom(const Level& level, const std::vector<EntityId>& ids,
                                    Vec2 origin) {
    const std::unordered_set<EntityId> wanted(ids.begin(), ids.end());
    std::vector<Layer> layers;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
        if (!wanted.contains(entity.id)) {
            return;
        }
        if (layers.empty() || layers.back().id != placed.layer->id) {
            layers.push_back(makeLayer(placed.layer->id, placed.layer->name, ObjectLayer{}));
        }
        layers.back().as<ObjectLayer>()->entities.add(entity).position =
            entity.position + placed.style.offset - origin;
    });
    return layers;
}

/// The part's value layers that have something in its cells, with just that, as it lies in `frame`.
std::vector<Layer> valuesSeenFrom(const Level& level, const LevelPart& part, const Rect& frame) {
    std::vector<Layer> layers;
    for (const LayerId id : part.layers) {
        const Layer& layer = *findLayer(level, id);
        const auto* source = layer.as<ValueLayer>();
        ValueLayer content = source ? captureValues(*source, part.cells).content : ValueLayer{};
        if (!content.values.empty()) {
            content.values = capturedWords(content.values, part.cells, level.lattice, frame);
            Layer& copy = layers.emplace_back(makeLayer(id, layer.name, std::move(content)));
            copy.style.visible = layer.style.visible;
            copy.cellSize = layer.cellSize;
            copy.collision = layer.collision;
        }
    }
    return layers;
}

std::string currentLayerName(const Workspace& workspace) {
    return workspace.currentLayer() ? workspace.currentLayer()->name : std::string();
}

} // namespace

Clipping copySelectedCells(const Workspace& workspace, const PaintOptions& options) {
    const Level* level = workspace.currentLevel();
    if (!level) {
        return {};
    }
    const LevelPart part = selectedPart(workspace, options);
    // The current layer can be copied from even while it is locked.
    const std::vector<LayerId> sources =
        options.allLayers ? part.layers : std::vector{*workspace.layer};
    const Rect frame = stampFrame(level->lattice, part.cells);
    Stamp stamp = captureLayers(*level, sources, part.cells, *workspace.layer);
    std::vector<Layer> layers = valuesSeenFrom(*level, part, frame);
    if (!layers.empty()) {
        stamp.size = frame.size();
    }
    std::ranges::move(
        entitiesSeenFrom(*level, part.entities, part.grid.boundsOf(frame.origin()).origin()),
        std::back_inserter(layers));
    return makeClipping(workspace.project(), std::move(stamp), std::move(layers),
                        currentLayerName(workspace));
}

Clipping copySelectedEntities(const Workspace& workspace) {
    const std::vector<EntityId> ids = idsOf(editableSelection(workspace));
    if (ids.empty()) {
        return {};
    }
    return makeClipping(workspace.project(), {},
                        entitiesSeenFrom(*workspace.currentLevel(), ids, {}),
                        currentLayerName(workspace));
}

const char* pasteClipping(Workspace& workspace, ToolBox& tools, PaintOptions& options,
                          Clipping clipping, Vec2 pointer) {
    const Level* level = workspace.currentLevel();
    if (!level) {
        return translatable("There is no level to paste in.");
    }
    for (const Entity& entity : clipping.entities()) {
        if (const char* obstacle = obstacleToPlacing(*level, {clipping.assets, entity})) {
            return obstacle;
        }
    }
    IdSource& ids = workspace.document.ids();
    std::vector<EntityId> pasted;
    workspace.document.edit(translatable("Paste"), [&](Project& draft) {
        clipping = adoptClipping(draft, std::move(clipping), ids);
        if (!clipping.hasCells()) {
            pasted =
                pasteEntities(draft, *workspace.level, *workspace.layer, clipping, pointer, ids);
        }
    });
    if (!pasted.empty()) {
        tools.current.set(tool::selectObjects);
        workspace.selectedEntities.set(std::move(pasted));
    } else if (clipping.hasCells()) {
        // Either of these would keep the cells from landing as they were copied.
        options.random = false;
        workspace.selectedCells.set({});
        tools.current.set(tool::brush);
        chooseStamp(workspace, clipping.stamp.empty() ? Stamp{} : clipping.stamp);
        const Layer* current = workspace.currentLayer();
        if (!clipping.layers.empty() || !current || !current->as<TileLayer>()) {
            tools.remove(tool::paste);
            tools.add(tool::paste, std::make_unique<PasteTool>(workspace, std::move(clipping)));
            tools.current.set(tool::paste);
        }
    }
    return nullptr;
}

} // namespace tilestride
