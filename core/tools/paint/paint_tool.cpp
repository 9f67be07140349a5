#include "core/tools/paint/paint_tool.h"

#include "core/tools/paint/pick_drag.h"

namespace tilestride {

Overlay PaintPreview::overlay() const {
    // More would be drawn anew at every move of the pointer, too small to make out.
    constexpr std::int64_t mostTilesShown = 16'384;
    Overlay shown;
    Region cells;
    bool erases = true;
    const auto show = [&](const Grid& where, const TilePatch& what) {
        if (!what.cells.empty() && what.cells.area() <= mostTilesShown) {
            shown.items.emplace_back(TilesOverlay{where, what.tiles});
        }
        cells = cells.united(what.cells);
        erases = erases && what.tiles.empty();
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
    applyPatch(level, layer, patch);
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

std::unique_ptr<Drag> PaintTool::press(const PointerEvent& event) {
    if (event.button == PointerButton::Right || event.modifiers.alt) {
        return pick(event);
    }
    const auto target = currentTarget();
    return target ? begin(*target, target->grid.cellAt(event.position), event.modifiers) : nullptr;
}

Overlay PaintTool::overlay(const std::optional<PointerEvent>& pointer) const {
    if (!pointer) {
        return {};
    }
    if (pointer->modifiers.alt) {
        const auto drag = pick(*pointer);
        return drag ? drag->overlay() : Overlay{};
    }
    const auto target = currentTarget();
    if (!target) {
        return {.cursor = CursorShape::Forbidden};
    }
    return hover(*target, target->grid.cellAt(pointer->position), pointer->modifiers).overlay();
}

const char* PaintTool::hint() const {
    const auto target = currentTarget();
    return target ? m_setup.hint : target.error();
}

bool PaintTool::key(ToolKey key, Modifiers /*modifiers*/) {
    return key == ToolKey::Escape && clearSelectedCells(m_setup.workspace);
}

PaintPreview PaintTool::preview(const PaintTarget& target, const Region& shape,
                                Point anchor) const {
    const Region cells = target.clip(shape);
    return {target.layer, target.grid, m_setup.ink->cover(target, cells, anchor),
            m_setup.ink->coverNamedLayers(target, cells, anchor)};
}

void PaintTool::commit(const PaintPreview& preview) const {
    m_setup.workspace.editLevel(m_setup.label, [&](Level& level) {
        preview.applyTo(level, m_setup.workspace.document.ids());
    });
}

tl::expected<PaintTarget, const char*> PaintTool::currentTarget() const {
    auto target = paintTarget(m_setup.workspace, *m_setup.workspace.layer);
    if (const char* obstacle = m_setup.ink->obstacle(); target && obstacle) {
        return tl::make_unexpected(obstacle);
    }
    return target;
}

std::unique_ptr<Drag> PaintTool::pick(const PointerEvent& event) const {
    return beginPick(m_setup.workspace, event, m_setup.options && m_setup.options->allLayers);
}

} // namespace tilestride
