#include "tests/support/tool_driver.h"

#include "core/model/entity_view.h"
#include "core/tools/objects/object_tools.h"
#include "core/tools/paint/paint_tools.h"

namespace tilestride::test {

ToolDriver::ToolDriver(Project project)
    : workspace(std::move(project), IdSource(1)), m_paintTools(addPaintTools(tools, workspace)) {
    addObjectTools(tools, workspace);
}

void ToolDriver::hold(const Points& path, Modifiers modifiers, PointerButton button) {
    tools.press({path.front(), button, modifiers});
    for (const Vec2 point : std::span(path).subspan(1)) {
        tools.move({point, button, modifiers});
    }
}

void ToolDriver::release() {
    tools.release(PointerEvent(*tools.pointer()));
}

void ToolDriver::drag(const Points& path, Modifiers modifiers, PointerButton button) {
    hold(path, modifiers, button);
    release();
}

Stamp smallStamp(const Rect& tiles) {
    return Stamp::ofTiles(smallSheet, Region(tiles));
}

Region paintedCells(const Level& level) {
    std::vector<Point> cells;
    level.layers.front().as<TileLayer>()->tiles.forEach(
        [&](Point cell, const Cell&) { cells.push_back(cell); });
    return Region::fromCells(cells);
}

std::vector<RectF> entityBounds(const Project& project, const Level& level) {
    std::vector<RectF> bounds;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
        bounds.push_back(
            EntityView(project, entity).placement().bounds().translated(placed.style.offset));
    });
    return bounds;
}

} // namespace tilestride::test
