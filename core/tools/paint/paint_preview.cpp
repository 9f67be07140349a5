#include "core/tools/paint/paint_preview.h"

namespace tilestride {

Overlay PaintPreview::overlay() const {
    // More would be drawn anew at every move of the pointer, too small to make out.
    constexpr std::int64_t mostTilesShown = 16'384;
    Overlay shown;
    Region cells;
    const auto show = [&](const Grid& where, const TilePatch& what) {
        if (!paintValues && !what.cells.empty() && what.cells.area() <= mostTilesShown) {
            shown.items.emplace_back(TilesOverlay{where, what.tiles});
        }
        cells = cells.united(what.cells);
    };
    show(grid, patch);
    for (const NamedPatch& each : named) {
        show(each.grid, each.patch);
    }
    shown.items.emplace_back(
        RegionOverlay{grid, cells, erases ? OverlayRole::Erase : OverlayRole::Hover});
    return shown;
}

void PaintPreview::applyTo(Level& level, IdSource& ids) const {
    paintValues ? paintValues(level, patch.cells) : applyPatch(level, layer, patch);
    // From the top down, so that a new layer can go under the one that the stamp has above it.
    LayerId above;
    for (std::size_t index = named.size(); index-- > 0;) {
        const NamedPatch& each = named[index];
        const LayerId target = each.layer ? each.layer : ids.next<LayerId>();
        if (!each.layer) {
            Layer made = makeLayer(target, each.name, TileLayer{});
            if (each.grid.cellSize != level.cellSize) {
                made.cellSize = each.grid.cellSize;
            }
            level.layers.insert(std::ranges::find(level.layers, above, &Layer::id),
                                std::move(made));
        }
        applyPatch(level, target, each.patch);
        above = target;
    }
}

} // namespace tilestride
