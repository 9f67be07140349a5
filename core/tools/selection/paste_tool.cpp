#include "core/tools/selection/paste_tool.h"

#include "core/base/text.h"
#include "core/edit/ops/lattice_shapes.h"
#include "core/model/entity_view.h"
#include "core/tools/objects/entity_picking.h"
#include "core/tools/paint/pick_drag.h"

namespace tilestride {

PasteTool::PasteTool(Workspace& workspace, Clipping clipping)
    : m_workspace(workspace),
      m_clipping(std::move(clipping)),
      m_ink(workspace, {}, std::make_shared<PaintOptions>()) {}

std::unique_ptr<Drag> PasteTool::press(const PointerEvent& event) {
    if (event.button == PointerButton::Right || event.modifiers.alt) {
        return beginPick(m_workspace, event, false);
    }
    if (!m_workspace.currentLevel()) {
        return nullptr;
    }
    const Rect cells = cellsAround(event.position);
    const PaintPreview tiles = tilesIn(cells);
    const Vec2 corner = tiles.grid.boundsOf(cells.origin()).origin();
    IdSource& ids = m_workspace.document.ids();
    m_workspace.editLevel(translatable("Paste"), [&](Level& level) {
        tiles.applyTo(level, ids);
        pasteValueLayers(level, m_clipping, cells.origin(), ids);
        addEntityCopies(level, *m_workspace.layer, m_clipping, corner, ids);
    });
    return nullptr;
}

Overlay PasteTool::overlay(const std::optional<PointerEvent>& pointer) const {
    if (!pointer || !m_workspace.currentLevel()) {
        return {};
    }
    const Rect cells = cellsAround(pointer->position);
    const PaintPreview tiles = tilesIn(cells);
    Overlay shown = tiles.overlay();
    shown.items.emplace_back(RegionOverlay{tiles.grid, stampCells(tiles.grid.lattice, cells)});
    const Vec2 corner = tiles.grid.boundsOf(cells.origin()).origin();
    for (const Entity& entity : m_clipping.entities()) {
        const RectF bounds = EntityView(m_workspace.project(), entity).placement().bounds();
        shown.items.emplace_back(PathOverlay{cornersOf(bounds.translated(corner)), true});
    }
    return shown;
}

const char* PasteTool::hint() const {
    return translatable("Click to put down what was copied.");
}

Grid PasteTool::grid() const {
    const Level& level = *m_workspace.currentLevel();
    const auto placed = placedLayer(level, *m_workspace.layer);
    return placed ? placed->grid : level.grid();
}

Rect PasteTool::cellsAround(Vec2 pointer) const {
    const Size size = m_clipping.stamp.size;
    return Rect::at(grid().cellAt(pointer) - Point{size.width / 2, size.height / 2}, size);
}

PaintPreview PasteTool::tilesIn(const Rect& cells) const {
    const Grid own = grid();
    const Region shape = stampCells(own.lattice, cells);
    const auto target = paintTarget(m_workspace, *m_workspace.layer);
    if (target && m_workspace.stamp->layers.size() == 1) {
        return m_ink.cover(*target, target->clip(shape), cells.origin());
    }
    return {.grid = own, .named = m_ink.coverByName(own.cellSize, shape, cells.origin())};
}

} // namespace tilestride
