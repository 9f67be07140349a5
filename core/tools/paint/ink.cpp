#include "core/tools/paint/ink.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/edit/ops/stamp_ops.h"

namespace tilestride {

const char* StampInk::obstacle() const {
    if (!m_workspace.stamp->empty()) {
        return nullptr;
    }
    return m_workspace.project().sheets.empty()
               ? translatable("Add an atlas to have tiles to paint with.")
               : translatable("Choose tiles in the atlas to paint with.");
}

Size StampInk::footprint() const {
    return m_options->random || m_workspace.stamp->size.empty() ? Size{1, 1}
                                                                : m_workspace.stamp->size;
}

TilePatch StampInk::cover(const PaintTarget& /*target*/, const Region& cells, Point anchor) const {
    return m_workspace.stamp->layers.size() == 1 ? patches(cells, anchor).front() : TilePatch{};
}

std::vector<NamedPatch> StampInk::coverNamedLayers(const PaintTarget& target, const Region& cells,
                                                   Point anchor) const {
    return m_workspace.stamp->layers.size() < 2 ? std::vector<NamedPatch>()
                                                : coverByName(target.grid.cellSize, cells, anchor);
}

std::vector<NamedPatch> StampInk::coverByName(Size cellSize, const Region& cells,
                                              Point anchor) const {
    const Stamp& stamp = *m_workspace.stamp;
    const Level& level = *m_workspace.currentLevel();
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
        } else if (const auto other = paintTarget(m_workspace, placed->layer->id)) {
            patch.cells = other->clip(patch.cells);
            named.push_back({other->layer, name, other->grid, std::move(patch)});
        }
    }
    std::erase_if(named, [](const NamedPatch& each) { return each.patch.cells.empty(); });
    return named;
}

std::uint64_t StampInk::variation() const {
    return mixHash(m_workspace.document.history().revision(), m_options->random ? 1 : 0);
}

std::vector<TilePatch> StampInk::patches(const Region& cells, Point anchor) const {
    const Stamp& stamp = *m_workspace.stamp;
    if (m_options->random) {
        return scatterStamp(m_workspace.project(), stamp, cells, variation());
    }
    std::vector<TilePatch> repeated;
    repeated.reserve(stamp.layers.size());
    for (const StampLayer& layer : stamp.layers) {
        repeated.push_back(
            repeatStamp({stamp.size, {layer}}, cells, anchor, m_workspace.currentLevel()->lattice));
    }
    return repeated;
}

TilePatch EraseInk::cover(const PaintTarget& /*target*/, const Region& cells,
                          Point /*anchor*/) const {
    return {cells, {}};
}

} // namespace tilestride
