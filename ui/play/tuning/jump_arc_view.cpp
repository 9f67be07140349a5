#include "ui/play/tuning/jump_arc_view.h"

#include "core/base/transform.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>

namespace tilestride::ui {

JumpArcView::JumpArcView() {
    setObjectName("feel.arc");
    setAccessibleName(tr("Jump arc"));
    setToolTip(tr("The path of the feet in a held jump at full speed. Each square is a tile."));
    setFixedHeight(72);
}

void JumpArcView::setArc(Points arc) {
    m_arc = std::move(arc);
    update();
}

void JumpArcView::paintEvent(QPaintEvent* /*event*/) {
    constexpr int groundHeight = 6;
    constexpr double leastGridStep = 3;
    const EditorColors colors = editorColors(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colors.canvas);
    const int ground = height() - groundHeight;
    painter.fillRect(0, ground, width(), groundHeight, palette().mid());
    if (m_arc.empty()) {
        return;
    }

    // The grid holds still for everyday jumps, so that it is the arc that is seen to change.
    const RectF reach = boundsOf(m_arc);
    const double tile =
        std::min(ground / std::max(5.0, reach.height + 0.5), width() / (reach.width + 4));
    const double start = 2 * tile;
    if (tile >= leastGridStep) {
        painter.setPen(colors.grid);
        for (int line = 1; line * tile < width(); ++line) {
            const int offset = qRound(line * tile);
            painter.drawLine(offset, 0, offset, ground - 1);
            painter.drawLine(0, ground - offset, width(), ground - offset);
        }
    }

    QPolygonF path;
    for (const Vec2 point : m_arc) {
        path.append({start + point.x * tile, ground - point.y * tile});
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.selection, 2));
    painter.drawPolyline(path);
    painter.setBrush(colors.selection);
    painter.drawEllipse(path.first(), 2, 2);
    painter.drawEllipse(path.last(), 2, 2);
}

} // namespace tilestride::ui
