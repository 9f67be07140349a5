#include "core/tools/selection/paste_tool.h"

#include "core/base/text.h"
#include "core/edit/clipboard/clipping.h"
#include "core/edit/ops/lattice_shapes.h"
#include "core/model/entity_view.h"

namespace tilestride {

PasteTool::PasteTool(Workspace& workspace, std::vector<Entity> entities)
    : PaintTool({workspace, std::make_shared<StampInk>(workspace, std::make_shared<PaintOptions>()),
                 translatable("Paste"),
                 translatable("Click to put the tiles and their objects down."), nullptr}),
      m_entities(std::move(entities)) {}

std::unique_ptr<Drag> PasteTool::begin(const PaintTarget& target, Point cell, Modifiers modifiers) {
    const PaintPreview tiles = hover(target, cell, modifiers);
    const Vec2 corner = target.grid.boundsOf(cellsAround(cell).origin()).origin();
    IdSource& ids = setup().workspace.document.ids();
    setup().workspace.editLevel(setup().label, [&](Level& level) {
        tiles.applyTo(level, ids);
        addEntityCopies(level, target.layer, m_entities, corner, ids);
    });
    return nullptr;
}

PaintPreview PasteTool::hover(const PaintTarget& target, Point cell,
                              Modifiers /*modifiers*/) const {
    const Rect cells = cellsAround(cell);
    const Vec2 corner = target.grid.boundsOf(cells.origin()).origin();
    PaintPreview shown = preview(target, stampCells(target.grid.lattice, cells), cells.origin());
    for (Entity entity : m_entities) {
        entity.position = entity.position + corner;
        shown.outlines.push_back(
            EntityView(setup().workspace.project(), entity).placement().bounds());
    }
    return shown;
}

Rect PasteTool::cellsAround(Point cell) const {
    const Size size = setup().ink->footprint();
    return Rect::at(cell - Point{size.width / 2, size.height / 2}, size);
}

} // namespace tilestride
