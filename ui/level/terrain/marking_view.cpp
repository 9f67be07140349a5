#include "ui/level/terrain/marking_view.h"

#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

/// Draws marks in a colour of their own where `set` is null or lacks their terrain.
void paintTerrainMarks(QPainter& painter, const QRectF& bounds, const TerrainMarks& marks,
                       const TerrainSet* set, const QColor& fallback) {
    const auto colorOf = [&](std::size_t mark) {
        const bool known = set && mark >= 1 && mark <= set->terrains.size();
        return withAlpha(known ? toQt(set->terrains[mark - 1].color) : fallback, 210);
    };
    const QSizeF ninth = bounds.size() / 3;
    const auto paintPart = [&](Point step, std::size_t mark) {
        QRectF part({}, ninth * 0.7);
        part.moveCenter(bounds.center() + QPointF(step.x * ninth.width(), step.y * ninth.height()));
        painter.setBrush(colorOf(mark));
        painter.drawRect(part);
    };
    painter.setPen(QColor(0, 0, 0, 150));
    for (std::size_t side = 0; side < marks.size(); ++side) {
        if (marks[side] != 0) {
            paintPart(sideSteps[side], marks[side]);
        }
    }
    if (!set || set->kind != TerrainKind::Corner) {
        paintPart({}, std::max<std::size_t>(1, std::ranges::max(marks)));
    }
}

} // namespace

MarkingView::MarkingView(Workspace& workspace, ImageCache& images)
    : AtlasView(workspace, images), m_marked(workspace) {
    setObjectName("terrain.atlas");
    auto tool = std::make_unique<MarkingTool>(workspace);
    m_marking = tool.get();
    tools().add("mark", std::move(tool));
}

void MarkingView::paintEvent(QPaintEvent* event) {
    AtlasView::paintEvent(event);
    const AtlasLayout atlas(m_marked.currentSheet());
    const TerrainSet* set = m_marking->targetSet();
    const auto& pointer = tools().pointer();
    const auto place = pointer ? pointer->position : m_marking->suggestedPlace();
    const auto preview = place && !tools().isDragging() ? m_marking->preview(*place)
                                                        : std::map<TileKey, TerrainMarks>{};
    const QColor fresh = editorColors(palette()).handle;
    QPainter painter(this);
    const Rect seen = atlas.grid().cellsIn(viewport().visibleArea()).intersected(atlas.allSlots());
    Region(seen).forEachCell([&](Point slot) {
        const auto key = atlas.tileIn(slot);
        if (!key) {
            return;
        }
        const QRectF bounds = viewport().transform().mapRect(toQt(atlas.boundsOf(slot)));
        const bool previewed = preview.contains(*key);
        if (set && set->marks.contains(*key) && !(previewed && m_marking->layout)) {
            paintTerrainMarks(painter, bounds, set->marks.at(*key), set, fresh);
        }
        if (previewed) {
            paintTerrainMarks(painter, bounds, preview.at(*key), nullptr, fresh);
        }
    });
}

} // namespace tilestride::ui
