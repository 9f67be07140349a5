#include "ui/level/levels/minimap.h"

#include "core/edit/workspace.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/theme/editor_colors.h"
#include "ui/level/levels/thumbnail_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace tilestride::ui {

Minimap::Minimap(EditorContext& context, LevelThumbnails& thumbnails)
    : m_context(context), m_thumbnails(thumbnails) {
    setObjectName("minimapView");
    setAccessibleName(tr("Minimap"));
    setToolTip(tr("Click or drag to go there"));
    setMinimumSize(60, 40);
    const auto redraw = [this] { update(); };
    connect(&thumbnails, &LevelThumbnails::changed, this, redraw);
    connect(&context.canvas.viewport(), &Viewport::changed, this, redraw);
    listen(context.workspace.level.changed, this, redraw);
    listen(context.workspace.document.changed, this, [this](const ChangeSet& changes) {
        if (changes.replaced || changes.levelList) {
            update();
        }
    });
}

QTransform Minimap::view() const {
    constexpr double margins = 12;
    const RectF bounds = pixelBounds(*m_context.workspace.currentLevel());
    const double zoom =
        std::min((width() - margins) / bounds.width, (height() - margins) / bounds.height);
    const QPointF origin = QRectF(rect()).center() - toQt(bounds.center() * zoom);
    return {zoom, 0, 0, zoom, origin.x(), origin.y()};
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const EditorColors colors = editorColors(palette());
    const Level* level = m_context.workspace.currentLevel();
    if (!level) {
        painter.setPen(colors.dimText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Open or add a level to see it here."));
        return;
    }
    const QTransform toWidget = view();
    paintLevelCard(painter, *level, m_thumbnails.get(*level, toWidget.m11() * devicePixelRatioF()),
                   toWidget, palette());
    const QRectF seen = toWidget.mapRect(toQt(m_context.canvas.viewport().visibleArea()));
    painter.setPen(QPen(colors.selection, 2));
    painter.drawRect(seen.intersected(rect().adjusted(1, 1, -1, -1)));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    const Level* level = m_context.workspace.currentLevel();
    if (level && event->buttons().testFlag(Qt::LeftButton)) {
        const RectF bounds = pixelBounds(*level);
        const QPointF wanted = view().inverted().map(event->position());
        m_context.canvas.viewport().centerOn({std::clamp(wanted.x(), bounds.x, bounds.right()),
                                              std::clamp(wanted.y(), bounds.y, bounds.bottom())});
    }
}

} // namespace tilestride::ui
