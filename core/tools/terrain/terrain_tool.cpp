#include "core/tools/terrain/terrain_tool.h"

#include "core/base/text.h"
#include "core/edit/terrain/autotile.h"
#include "core/edit/terrain/staggered_terrain.h"
#include "core/edit/terrain/terrain_rules.h"
#include "core/model/stagger.h"
#include "core/tools/paint/cell_shapes.h"
#include "core/tools/paint/click_tool.h"
#include "core/tools/paint/freehand_tool.h"
#include "core/tools/paint/two_point_tool.h"

namespace tilestride {
namespace {

class TerrainInk final : public Ink {
public:
    /// With no terrain, it erases.
    TerrainInk(const Workspace& workspace, const Observable<TerrainRef>* terrain)
        : m_workspace(workspace), m_terrain(terrain) {}

    const char* obstacle() const override {
        if (!m_terrain || terrainThumbnail(m_workspace.project(), **m_terrain)) {
            return nullptr;
        }
        return findTerrain(m_workspace.project(), **m_terrain)
                   ? translatable("This terrain has no tiles. Mark some in the Terrain panel.")
                   : translatable("Set up a terrain in the Terrain panel to paint with it.");
    }

    TilePatch cover(const PaintTarget& target, const Region& cells,
                    Point /*anchor*/) const override {
        const Project& project = m_workspace.project();
        const Lattice& lattice = target.grid.lattice;
        const auto terrain = m_terrain ? std::optional(**m_terrain) : std::nullopt;
        TilePatch patch =
            isStaggered(lattice)
                ? staggeredTerrainPatch(project, target.tiles, lattice, cells, terrain)
                : terrainPatch(project, target.tiles, target.bounds, cells, terrain);
        const Region allowed = target.clip(patch.cells);
        patch.tiles.fill(patch.cells.subtracted(allowed), {});
        patch.cells = allowed;
        return patch;
    }

private:
    const Workspace& m_workspace;
    const Observable<TerrainRef>* m_terrain;
};

/// The fill's shape. It keeps the layer's areas, as the pointer may enter another at every move.
class TerrainFillShape {
public:
    explicit TerrainFillShape(const Workspace& workspace) : m_workspace(&workspace) {}

    Region operator()(const PaintTarget& target, Point cell) {
        const Project& project = m_workspace->project();
        if (!m_tiles.words().sharesWith(target.tiles.words()) ||
            m_tiles.palette() != target.tiles.palette() || !m_sheets.sharesWith(project.sheets)) {
            m_tiles = target.tiles;
            m_sheets = project.sheets;
            m_areas = terrainAreas(project, target.tiles);
        }
        PaintTarget alike = target;
        alike.tiles.words() = m_areas;
        return fillShape(alike, cell);
    }

private:
    const Workspace* m_workspace;
    TileGrid m_tiles;
    Collection<Tilesheet> m_sheets;
    CellGrid m_areas;
};

} // namespace

TerrainTool::TerrainTool(Workspace& workspace) : m_workspace(workspace) {
    for (const bool erases : {false, true}) {
        const PaintTool::Setup setup{
            workspace, std::make_shared<TerrainInk>(workspace, erases ? nullptr : &terrain),
            erases ? translatable("Erase Terrain") : translatable("Paint Terrain"),
            erases ? translatable("Click or drag to erase. The terrain's edges mend themselves.")
                   : translatable("Click or drag to paint terrain. Hold Ctrl to erase.")};
        m_gestures[{TerrainMode::Brush, erases}] = std::make_unique<FreehandTool>(setup);
        m_gestures[{TerrainMode::Rectangle, erases}] =
            std::make_unique<TwoPointTool>(setup, rectangleOfCells);
        m_gestures[{TerrainMode::Fill, erases}] =
            std::make_unique<ClickTool>(setup, TerrainFillShape(workspace));
    }
    m_connections.push_back(terrain.changed.connect([this] { reset(); }));
    m_connections.push_back(workspace.document.changed.connect([this](const ChangeSet& changes) {
        if (changes.replaced || !changes.sheets.empty()) {
            followProject();
        }
    }));
    followProject();
}

std::unique_ptr<Drag> TerrainTool::press(const PointerEvent& event) {
    if (event.button == PointerButton::Right || event.modifiers.alt) {
        pickTerrain(event.position);
        return nullptr;
    }
    return gesture(event.modifiers).press(event);
}

Overlay TerrainTool::overlay(const std::optional<PointerEvent>& pointer) const {
    if (!pointer) {
        return {};
    }
    Overlay shown = gesture(pointer->modifiers).overlay(pointer);
    for (OverlayItem& item : shown.items) {
        auto* region = std::get_if<RegionOverlay>(&item);
        if (region && *erasing != pointer->modifiers.control) {
            region->role = OverlayRole::Erase;
        }
    }
    return shown;
}

const char* TerrainTool::hint() const {
    return gesture({}).hint();
}

bool TerrainTool::key(ToolKey key, Modifiers modifiers) {
    return gesture(modifiers).key(key, modifiers);
}

void TerrainTool::reset() {
    for (const auto& [key, each] : m_gestures) {
        each->reset();
    }
}

Tool& TerrainTool::gesture(Modifiers modifiers) const {
    return gesture(*mode, *erasing != modifiers.control);
}

Tool& TerrainTool::gesture(TerrainMode inMode, bool erases) const {
    return *m_gestures.at({inMode, erases});
}

void TerrainTool::pickTerrain(Vec2 position) {
    const auto target = paintTarget(m_workspace, *m_workspace.layer);
    if (!target) {
        return;
    }
    const Cell cell = target->tiles.at(target->grid.cellAt(position));
    if (const auto found = terrainOfTile(m_workspace.project(), cell.tile)) {
        terrain.set(*found);
        erasing.set(false);
    }
}

void TerrainTool::followProject() {
    reset();
    if (!findTerrain(m_workspace.project(), *terrain)) {
        const std::vector<TerrainRef> all = allTerrains(m_workspace.project());
        terrain.set(all.empty() ? TerrainRef{} : all.front());
    }
}

} // namespace tilestride
