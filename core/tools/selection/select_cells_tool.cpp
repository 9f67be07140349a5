#include "core/tools/selection/select_cells_tool.h"

#include "core/base/text.h"
#include "core/edit/ops/cell_words.h"
#include "core/edit/ops/replace_ops.h"
#include "core/edit/ops/tile_ops.h"
#include "core/edit/rules/rule_ops.h"
#include "core/tools/arrow_keys.h"
#include "core/tools/objects/snapping.h"
#include "core/tools/paint/fill_tool.h"

#include <fmt/core.h>

namespace tilestride {

namespace {

/// The current layer, even if it is locked or hidden, and whatever is selected now.
std::optional<PaintTarget> selectionGround(const Workspace& workspace, SelectBy method) {
    const Level* level = workspace.currentLevel();
    const auto placed =
        level ? placedLayer(*level, paintedLayerOf(workspace.project(), *level, *workspace.layer))
              : std::nullopt;
    if (!placed || (method != SelectBy::Rectangle && !cellWordsOf(placed->layer))) {
        return std::nullopt;
    }
    return targetOfLayer(*level, *placed);
}

Region likeCells(const Level& level, const PaintTarget& ground, Point cell, SelectBy method) {
    if (method == SelectBy::Rectangle || !ground.bounds.contains(cell)) {
        return {};
    }
    if (method == SelectBy::Wand) {
        return fillShape(ground, ground.words(), cell);
    }
    if (findValues(level, ground.layer)) {
        return cellsWithValue(ground.values, ground.values.at(cell), ground.extent);
    }
    if (const TileRef tile = ground.tiles.at(cell).tile) {
        return cellsWithTile(ground.tiles, tile);
    }
    const Region all(ground.extent);
    return all.subtracted(occupiedCells(ground.tiles.words(), all));
}

bool combines(Modifiers modifiers) {
    return modifiers.shift || modifiers.control;
}

Region combined(const Region& before, const Region& chosen, Modifiers modifiers) {
    if (modifiers.control) {
        return modifiers.shift ? before.intersected(chosen) : before.subtracted(chosen);
    }
    return modifiers.shift ? before.united(chosen) : chosen;
}

class MarqueeDrag final : public Drag {
public:
    MarqueeDrag(Workspace& workspace, const PaintTarget& ground, const PointerEvent& press)
        : m_workspace(workspace), m_grid(ground.grid), m_bounds(ground.bounds), m_press(press) {}

    void update(const PointerEvent& event) override {
        m_dragged = m_dragged || hasLeft(m_press.position, event);
        m_cells = Rect::spanning(m_grid.cellAt(m_press.position), m_grid.cellAt(event.position))
                      .intersected(m_bounds);
    }

    void end() override {
        const Region& before = *m_workspace.selectedCells;
        const bool clears = !m_dragged && !combines(m_press.modifiers) && !before.empty();
        m_workspace.selectedCells.set(
            clears ? Region{} : combined(before, Region(m_cells), m_press.modifiers));
    }

    Overlay overlay() const override {
        if (m_cells.empty()) {
            return {.cursor = CursorShape::Cross};
        }
        const RectF box = m_grid.boundsOf(m_cells);
        const auto role = m_press.modifiers.control ? OverlayRole::Erase : OverlayRole::Hover;
        return {{RegionOverlay{m_grid, Region(m_cells), role},
                 LabelOverlay{{box.right(), box.bottom()},
                              fmt::format("{} × {}", m_cells.width, m_cells.height)}},
                CursorShape::Cross};
    }

private:
    Workspace& m_workspace;
    Grid m_grid;
    Rect m_bounds;
    PointerEvent m_press;
    Rect m_cells;
    bool m_dragged = false;
};

} // namespace

std::unique_ptr<Drag> SelectCellsTool::press(const PointerEvent& event) {
    if (event.button == PointerButton::Right) {
        m_workspace.selectedCells.set({});
        return nullptr;
    }
    const auto ground = selectionGround(m_workspace, m_method);
    if (!ground) {
        return nullptr;
    }
    const Point cell = ground->grid.cellAt(event.position);
    const auto selectLike = [this, ground, cell, modifiers = event.modifiers] {
        const Region like = likeCells(*m_workspace.currentLevel(), *ground, cell, m_method);
        m_workspace.selectedCells.set(combined(*m_workspace.selectedCells, like, modifiers));
    };
    if (!combines(event.modifiers) && m_workspace.selectedCells->contains(cell)) {
        return m_mover->drag(ground->grid, event.position, selectLike);
    }
    if (m_method == SelectBy::Rectangle) {
        return std::make_unique<MarqueeDrag>(m_workspace, *ground, event);
    }
    selectLike();
    return nullptr;
}

Overlay SelectCellsTool::overlay(const std::optional<PointerEvent>& pointer) const {
    const auto ground = selectionGround(m_workspace, m_method);
    if (!pointer || !ground) {
        return {.cursor = CursorShape::Forbidden};
    }
    const Point cell = ground->grid.cellAt(pointer->position);
    if (!combines(pointer->modifiers) && m_workspace.selectedCells->contains(cell)) {
        return {.cursor = CursorShape::Move};
    }
    return {{RegionOverlay{ground->grid, ground->clip(Region::fromCells({cell}))}},
            CursorShape::Cross};
}

const char* SelectCellsTool::hint() const {
    if (!selectionGround(m_workspace, m_method)) {
        return translatable("Choose a tile layer or a value layer to select in.");
    }
    if (!m_workspace.selectedCells->empty()) {
        return translatable(
            "Drag inside to move; arrows nudge. Shift adds, Ctrl subtracts, Esc clears.");
    }
    if (m_method == SelectBy::Rectangle) {
        return translatable("Drag to select cells.");
    }
    return m_method == SelectBy::Wand
               ? translatable("Click to select an area of like cells.")
               : translatable("Click a tile to select it all over the layer.");
}

bool SelectCellsTool::key(ToolKey key, Modifiers /*modifiers*/) {
    if (const Point step = arrowStep(key); step != Point{}) {
        return m_mover->nudge(step);
    }
    return key == ToolKey::Escape && clearSelectedCells(m_workspace);
}

void selectAllCells(Workspace& workspace) {
    if (const auto ground = selectionGround(workspace, SelectBy::Rectangle)) {
        workspace.selectedCells.set(Region(ground->extent));
    }
}

} // namespace tilestride
