#include "core/tools/paint/paint_target.h"

#include "core/base/text.h"
#include "core/model/cell_blocks.h"

namespace tilestride {
namespace {

template <class Content>
MaybeTarget targetOfKind(const Workspace& workspace, LayerId layer) {
    const Level* level = workspace.currentLevel();
    if (!level) {
        return tl::make_unexpected(translatable("There is no level to paint in."));
    }
    const auto placed = placedLayer(*level, layer);
    if (!placed || !placed->layer->as<Content>()) {
        return tl::make_unexpected(translatable("Choose a tile layer to paint on."));
    }
    if (placed->style.locked) {
        return tl::make_unexpected(translatable("This layer is locked. Unlock it to paint."));
    }
    if (!placed->style.visible && !placed->layer->as<ValueLayer>()) {
        return tl::make_unexpected(translatable("This layer is hidden. Show it to paint."));
    }
    PaintTarget target = targetOfLayer(*level, *placed);
    target.selection = *workspace.selectedCells;
    return target;
}

} // namespace

Region PaintTarget::clip(const Region& cells) const {
    const Region inside = cells.intersected(Region(bounds.intersected(cells.bounds())));
    return selection.empty() ? inside : inside.intersected(selection);
}

PaintTarget targetOfLayer(const Level& level, const PlacedLayer& placed) {
    const auto* content = placed.layer->as<TileLayer>();
    const auto* values = placed.layer->as<ValueLayer>();
    return {.layer = placed.layer->id,
            .grid = placed.grid,
            .tiles = content ? content->tiles : TileGrid{},
            .values = values ? values->values : CellGrid{},
            .bounds = paintableCells(level, *placed.layer),
            .extent = regridded(cellBounds(level), level.grid(), placed.grid)};
}

bool clearSelectedCells(Workspace& workspace) {
    const bool any = !workspace.selectedCells->empty();
    workspace.selectedCells.set({});
    return any;
}

MaybeTarget paintTarget(const Workspace& workspace, LayerId layer) {
    return targetOfKind<TileLayer>(workspace, layer);
}

MaybeTarget valueTarget(const Workspace& workspace, LayerId layer) {
    return targetOfKind<ValueLayer>(workspace, layer);
}

} // namespace tilestride
