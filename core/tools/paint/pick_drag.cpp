#include "core/tools/paint/pick_drag.h"

#include "core/edit/ops/selection_ops.h"
#include "core/tools/paint/stamp_commands.h"

namespace tilestride {

namespace {

class PickDrag final : public Drag {
public:
    PickDrag(Workspace& workspace, const Grid& grid, Vec2 start, bool allLayers)
        : m_workspace(workspace),
          m_grid(grid),
          m_start(grid.cellAt(start)),
          m_cells(Rect::at(m_start, {1, 1})),
          m_allLayers(allLayers) {}

    void update(const PointerEvent& event) override {
        m_cells = Rect::spanning(m_start, m_grid.cellAt(event.position));
    }

    void end() override {
        const Level& level = *m_workspace.currentLevel();
        const LayerId current = *m_workspace.layer;
        const std::vector<LayerId> layers =
            m_allLayers ? partOfLevel(m_workspace.project(), level, current, {}, true).layers
                        : std::vector{current};
        Stamp stamp = captureLayers(level, layers, Region(m_cells), current);
        if (stamp.empty()) {
            return;
        }
        if (stamp.size == Size{1, 1}) {
            showInAtlas(firstTileOf(stamp));
        }
        // Last: the atlas's own stamp would lack the flips.
        chooseStamp(m_workspace, std::move(stamp));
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
    bool m_allLayers;
};

} // namespace

std::unique_ptr<Drag> beginPick(Workspace& workspace, const PointerEvent& event, bool allLayers) {
    const Level* level = workspace.currentLevel();
    const auto placed = level ? placedLayer(*level, *workspace.layer) : std::nullopt;
    if (!placed || !placed->layer->as<TileLayer>()) {
        return nullptr;
    }
    return std::make_unique<PickDrag>(workspace, placed->grid, event.position, allLayers);
}

} // namespace tilestride
