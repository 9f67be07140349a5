#include "core/tools/paint/inks/stamp_ink.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/edit/ops/stamp_ops.h"

namespace tilestride {

MaybeTarget StampInk::target(LayerId layer) const {
    MaybeTarget found = Ink::target(layer);
    if (!found || !workspace().stamp->empty()) {
        return found;
    }
    return tl::make_unexpected(workspace().project().sheets.empty()
                                   ? translatable("Add an atlas to have tiles to paint with.")
                                   : translatable("Choose tiles in the atlas to paint with."));
}

Size StampInk::footprint() const {
    return options().random || workspace().stamp->size.empty() ? Size{1, 1}
                                                               : workspace().stamp->size;
}

PaintPreview StampInk::cover(const PaintTarget& target, const Region& cells, Point anchor) const {
    if (workspace().stamp->layers.size() == 1) {
        return {target.layer, target.grid, patches(cells, anchor).front()};
    }
    return {target.layer, target.grid, {}, coverByName(target.grid.cellSize, cells, anchor)};
}

std::vector<NamedPatch> StampInk::coverByName(Size cellSize, const Region& cells,
                                              Point anchor) const {
    const Stamp& stamp = *workspace().stamp;
    const Level& level = *workspace().currentLevel();
    const auto layers = layersOfStamp(level, stamp);
    std::vector<TilePatch> all = patches(cells, anchor);
    std::vector<NamedPatch> named;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::string& name = stamp.layers[index].name;
        TilePatch& patch = all[index];
        if (const auto& placed = layers[index]; !placed) {
            Layer made;
            made.cellSize = cellSize;
            const Rect room = paintableCells(level, made).intersected(patch.cells.bounds());
            patch.cells = patch.cells.intersected(Region(room));
            named.push_back({{}, name, Grid{cellSize, {}, level.lattice}, std::move(patch)});
        } else if (const auto other = paintTarget(workspace(), placed->layer->id)) {
            patch.cells = other->clip(patch.cells);
            named.push_back({other->layer, name, other->grid, std::move(patch)});
        }
    }
    std::erase_if(named, [](const NamedPatch& each) { return each.patch.cells.empty(); });
    return named;
}

std::uint64_t StampInk::variation() const {
    return mixHash(workspace().document.history().revision(), options().random ? 1 : 0);
}

std::vector<TilePatch> StampInk::patches(const Region& cells, Point anchor) const {
    const Stamp& stamp = *workspace().stamp;
    if (options().random) {
        return scatterStamp(workspace().project(), stamp, cells, variation());
    }
    std::vector<TilePatch> repeated;
    repeated.reserve(stamp.layers.size());
    for (const StampLayer& layer : stamp.layers) {
        repeated.push_back(
            repeatStamp({stamp.size, {layer}}, cells, anchor, workspace().currentLevel()->lattice));
    }
    return repeated;
}

} // namespace tilestride
