#include "core/tools/paint/paint_target.h"

#include "core/base/text.h"
#include "core/model/cell_blocks.h"

namespace tilestride {

Region PaintTarget::clip(const Region& cells) const {
    const Region inside = cells.intersected(Region(bounds.intersected(cells.bounds())));
    return selection.empty() ? inside : inside.intersected(selection);
}

PaintTarget targetOfLayer(const Level& level, const PlacedLayer& placed) {
    const auto* content = placed.layer->as<TileLayer>();
    return {.layer = placed.layer->id,
            .grid = placed.grid,
            .tiles = content ? content->tiles : TileGrid{},
            .bounds = paintableCells(level, *placed.layer),
            .extent = regridded(cellBounds(level), level.grid(), placed.grid)};
}

bool clearSelectedCells(Workspace& workspace) {
    const bool any = !workspace.selectedCells->empty();
    workspace.selectedCells.set({});
    return any;
}

tl::expected<PaintTarget, const char*> paintTarget(const Workspace& workspace, LayerId layer) {
    const Level* level = workspace.currentLevel();
    if (!level) {
        return tl::make_unexpected(translatable("There is no level to paint in."));
    }
    const auto placed = placedLayer(*level, layer);
    const auto* content = placed ? placed->layer->as<TileLayer>() : nullptr;
    if (!content) {
        return tl::make_unexpected(translatable("Choose a tile layer to paint on."));
    }
    if (placed->style.locked) {
        return tl::make_unexpected(translatable("This layer is locked. Unlock it to paint."));
    }
    if (!placed->style.visible) {
        return tl::make_unexpected(translatable("This layer is hidden. Show it to paint."));
    }
    PaintTarget target = targetOfLayer(*level, *placed);
    target.selection = *workspace.selectedCells;
    return target;
}

} // namespace tilestride
