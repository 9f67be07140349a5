#include "core/tools/paint/pick_drag.h"

#include "core/edit/ops/tile_ops.h"

namespace tilestride {

namespace {

class PickDrag final : public Drag {
public:
    PickDrag(Workspace& workspace, const Grid& grid, Vec2 start)
        : m_workspace(workspace),
          m_grid(grid),
          m_start(grid.cellAt(start)),
          m_cells(Rect::at(m_start, {1, 1})) {}

    void update(const PointerEvent& event) override {
        m_cells = Rect::spanning(m_start, m_grid.cellAt(event.position));
    }

    void end() override {
        const Layer* layer = m_workspace.currentLayer();
        Stamp stamp = layer ? captureStamp(*layer, m_cells) : Stamp{};
        if (stamp.empty()) {
            return;
        }
        if (stamp.size == Size{1, 1}) {
            showInAtlas(stamp.layers.front().tiles.at({}).tile);
        }
        // Last: the atlas's own stamp would lack the flips.
        m_workspace.stamp.set(std::move(stamp));
    }

    Overlay overlay() const override {
        return {{RegionOverlay{m_grid, Region(m_cells), OverlayRole::Selection}},
                CursorShape::Cross};
    }

private:
    void showInAtlas(TileRef tile) {
        if (m_workspace.project().sheets.contains(tile.sheet)) {
            m_workspace.sheet.set(tile.sheet);
            m_workspace.selectedTiles.set(Region::fromCells({tile.key}));
        }
    }

    Workspace& m_workspace;
    Grid m_grid;
    Point m_start;
    Rect m_cells;
};

} // namespace

std::unique_ptr<Drag> beginPick(Workspace& workspace, const PointerEvent& event) {
    const Level* level = workspace.currentLevel();
    const auto placed = level ? placedLayer(*level, *workspace.layer) : std::nullopt;
    if (!placed || !placed->layer->as<TileLayer>()) {
        return nullptr;
    }
    return std::make_unique<PickDrag>(workspace, placed->grid, event.position);
}

} // namespace tilestride
