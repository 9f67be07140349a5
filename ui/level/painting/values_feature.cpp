#include "ui/level/painting/values_feature.h"

#include "core/edit/ops/value_ops.h"
#include "ui/canvas/level_canvas.h"
#include "ui/canvas/render/cell_painter.h"
#include "ui/canvas/render/tile_painter.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/shell.h"
#include "ui/level/painting/values_panel.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

/// Tints the cells of a hidden value layer while it is current, so that it can be painted over
/// the tiles that stand for it.
class HiddenValueTint {
public:
    explicit HiddenValueTint(EditorContext& context) : m_context(context) {}

    void operator()(QPainter& painter, OverlayPainter& /*overlays*/, const Level& /*level*/) {
        const auto placed = currentValueLayer(m_context.workspace);
        if (!placed || placed->style.visible || placed->layer->id != *m_context.workspace.layer) {
            return;
        }
        const ValueLayer& layer = *placed->layer->as<ValueLayer>();
        const Viewport& viewport = m_context.canvas.viewport();
        const Rect sight = placed->grid.cellsIn(viewport.visibleArea());
        if (sight != m_sight || !layer.values.sharesWith(m_values)) {
            gather(layer.values, sight);
        }
        painter.setTransform(viewport.transform());
        for (const auto& [value, cells] : m_cells) {
            fillCells(painter, placed->grid, cells, withAlpha(colorOfValue(layer, value), 170));
        }
    }

private:
    void gather(const CellGrid& values, const Rect& sight) {
        m_values = values;
        m_sight = sight;
        std::map<std::uint32_t, std::vector<Span>> runs;
        occupiedCells(values, Region(sight.intersected(values.bounds())))
            .forEachCell([&](Point cell) {
                std::vector<Span>& own = runs[values.at(cell)];
                if (own.empty() || own.back().y != cell.y || own.back().right != cell.x) {
                    own.push_back({cell.y, cell.x, cell.x});
                }
                ++own.back().right;
            });
        m_cells.clear();
        for (auto& [value, spans] : runs) {
            m_cells[value] = Region(std::move(spans));
        }
    }

    EditorContext& m_context;
    CellGrid m_values;
    Rect m_sight;
    std::map<std::uint32_t, Region> m_cells;
};

} // namespace

void installValues(EditorContext& context) {
    const auto palette = addValuePalette(context.tools, context.workspace);
    context.canvas.addDecoration(HiddenValueTint(context));

    auto* panel = new ValuesPanel(context, palette);
    context.shell.addPanel({"values", ValuesPanel::tr("Values"), PanelPlace::RightBottom,
                            [palette] { return palette->offeredLayer() != nullptr; }},
                           panel);
    // What the current layer is painted with comes to the front.
    listen(context.workspace.layer.changed, panel, [&context, panel] {
        const Layer* layer = context.workspace.currentLayer();
        if (currentValueLayer(context.workspace)) {
            context.shell.showPanel("values");
        } else if (layer && layer->as<TileLayer>() && !panel->visibleRegion().isEmpty()) {
            context.shell.showPanel("tilesheet");
        }
    });
}

} // namespace tilestride::ui
