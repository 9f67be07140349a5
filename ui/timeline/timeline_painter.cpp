#include "ui/timeline/timeline_painter.h"

#include "ui/context/conversions.h"
#include "ui/render/picture_painter.h"
#include "ui/theme/editor_colors.h"

#include <QPainter>
#include <QPalette>

namespace tilestride::ui {
namespace {

QString timeText(std::chrono::milliseconds time, bool inSeconds) {
    const auto count = static_cast<double>(time.count());
    return inSeconds ? QCoreApplication::translate("Timeline", "%L1 s").arg(count / 1000)
                     : QCoreApplication::translate("Timeline", "%1 ms").arg(time.count());
}

void paintRuler(QPainter& painter, const TimelineLayout& layout, const QPalette& palette) {
    constexpr double labelPixels = 64;
    constexpr int ticksPerLabel = 5;
    constexpr double height = TimelineLayout::rulerHeight;
    const TimelineScale& scale = layout.scale();
    const double width = layout.viewSize().x;
    const QColor ink = editorColors(palette).dimText;
    painter.fillRect(QRectF(0, 0, width, height), palette.window());
    painter.setPen(ink);
    const std::chrono::milliseconds step = scale.roundStep(labelPixels);
    for (auto time = step * (std::max(scale.timeAt(0), Time{}) / step); scale.xOf(time) < width;
         time += step) {
        for (int tick = 0; tick < ticksPerLabel; ++tick) {
            const double x = std::round(scale.xOf(time + Time(step) * tick / ticksPerLabel));
            const double length = tick == 0 ? 12 : 3;
            painter.fillRect(QRectF(x, height - length, 1, length), withAlpha(ink, 150));
        }
        painter.drawText(QPointF(scale.xOf(time) + 6, height - 7),
                         timeText(time, step >= std::chrono::milliseconds(500)));
    }
}

void paintFrameCard(QPainter& painter, const QRectF& card, bool selected, const QPalette& palette) {
    const EditorColors colors = editorColors(palette);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(selected ? QPen(colors.selection, 2) : QPen(colors.levelBorder, 1));
    painter.setBrush(selected ? QBrush(withAlpha(colors.selection, 60)) : palette.window());
    painter.drawRoundedRect(card, 3, 3);
    painter.restore();
}

void paintPlayhead(QPainter& painter, double x, double height, const QColor& color) {
    x = std::round(x);
    painter.fillRect(QRectF(x, 0, 1, height), color);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{x - 5, 0}, {x + 6, 0}, {x + 0.5, 8}});
}

} // namespace

void paintTimeline(QPainter& painter, const ClipEditor& editor, const TimelineLayout& layout,
                   ImageCache& images, const QPalette& palette) {
    constexpr double narrowestThumbnail = 8;
    const EditorColors colors = editorColors(palette);
    const QRectF view = toQt(RectF::at({}, layout.viewSize()));
    painter.fillRect(view, colors.canvas);
    paintRuler(painter, layout, palette);

    const QFontMetrics metrics = painter.fontMetrics();
    const std::size_t end = std::min(layout.frameNear(view.right()) + 1, layout.frameCount());
    for (std::size_t index = layout.frameNear(0); index < end; ++index) {
        const Frame& frame = editor.clip().frames[index];
        const QRectF card = toQt(layout.frameBounds(index)).adjusted(1.5, 0.5, -1.5, -0.5);
        paintFrameCard(painter, card, editor.selectedFrames->contains(index), palette);
        const QRectF inside = card.adjusted(3, 3, -3, -3);
        const QRectF picture = inside.adjusted(0, 0, 0, -metrics.height());
        if (std::min(picture.width(), picture.height()) >= narrowestThumbnail) {
            paintThumbnail(painter, images, pictureOf(editor.workspace().project(), frame),
                           picture);
        }
        for (const QString& label : {timeText(std::chrono::milliseconds(frame.milliseconds), false),
                                     QString::number(frame.milliseconds)}) {
            if (metrics.horizontalAdvance(label) <= inside.width()) {
                painter.setPen(palette.windowText().color());
                painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom, label);
                break;
            }
        }
    }
    if (layout.frameCount() == 0) {
        painter.drawText(view, Qt::AlignCenter,
                         QCoreApplication::translate(
                             "Timeline", "Select tiles in the tilesheet and add them as frames."));
    }
    paintPlayhead(painter, layout.scale().xOf(*editor.workspace().playhead), view.height(),
                  colors.playhead);
}

} // namespace tilestride::ui
