#include "core/tools/paint/paint_target.h"

#include "core/base/text.h"

namespace tilestride {

Region PaintTarget::clip(const Region& cells) const {
    const Region inside = cells.intersected(Region(bounds.intersected(cells.bounds())));
    return selection.empty() ? inside : inside.intersected(selection);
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
    return PaintTarget{.layer = layer,
                       .grid = placed->grid,
                       .tiles = content->tiles,
                       .bounds = paintableCells(*level, *placed->layer),
                       .extent = Grid{placed->grid.cellSize}.cellsIn(pixelBounds(*level)),
                       .selection = *workspace.selectedCells};
}

} // namespace tilestride
