#include "core/tools/selection/selection_tools.h"

namespace tilestride {

std::shared_ptr<CellMover> addSelectionTools(ToolBox& tools, Workspace& workspace,
                                             std::shared_ptr<const PaintOptions> options) {
    auto mover = std::make_shared<CellMover>(workspace, std::move(options));
    const auto add = [&](const char* name, SelectBy method) {
        tools.add(name, std::make_unique<SelectCellsTool>(workspace, mover, method));
    };
    add(tool::selectCells, SelectBy::Rectangle);
    add(tool::wand, SelectBy::Wand);
    add(tool::sameTile, SelectBy::SameTile);
    return mover;
}

std::optional<Vec2> selectTileUses(Workspace& workspace, const LevelTileUses& uses) {
    if (!workspace.project().levels.contains(uses.level)) {
        return std::nullopt;
    }
    workspace.level.set(uses.level);
    const Level& level = *workspace.currentLevel();
    std::optional<Vec2> first;
    if (const Entity* sprite =
            uses.sprites.empty() ? nullptr : findEntity(level, uses.sprites[0])) {
        first = sprite->position;
    }
    Region all;
    LayerId top = *workspace.layer;
    for (const auto& [layer, cells] : uses.cells) {
        if (const auto placed = placedLayer(level, layer)) {
            const Span& span = cells.spans().front();
            first = placed->grid.boundsOf(Point{span.left, span.y}).center();
            all = all.united(cells);
            top = layer;
        }
    }
    workspace.layer.set(top);
    workspace.selectedCells.set(std::move(all));
    workspace.selectedEntities.set(uses.sprites);
    return first;
}

} // namespace tilestride
