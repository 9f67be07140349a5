#include "ui/animation/timeline/timeline_painter.h"

#include "ui/animation/timeline/ruler_painter.h"
#include "ui/canvas/render/picture_painter.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>
#include <QPalette>

namespace tilestride::ui {
namespace {

void paintFrameCard(QPainter& painter, const QRectF& card, bool selected, const QPalette& palette) {
    const EditorColors colors = editorColors(palette);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(selected ? QPen(colors.selection, 2) : QPen(colors.levelBorder, 1));
    painter.setBrush(selected ? QBrush(withAlpha(colors.selection, 60)) : palette.window());
    painter.drawRoundedRect(card, 3, 3);
    painter.restore();
}

void paintFrameContent(QPainter& painter, const QRectF& card, const Frame& frame,
                       const Picture& picture, ImageCache& images) {
    constexpr double narrowestThumbnail = 8;
    const QFontMetrics metrics = painter.fontMetrics();
    // A frame that is wider than the view shows its picture in the part that is in sight.
    const QRectF inside = card.intersected(painter.window()).adjusted(3, 3, -3, -3);
    const QRectF above = inside.adjusted(0, 0, 0, -metrics.height());
    if (std::min(above.width(), above.height()) >= narrowestThumbnail) {
        paintThumbnail(painter, images, picture, above);
    }
    for (const QString& label : {timeText(std::chrono::milliseconds(frame.milliseconds), false),
                                 QString::number(frame.milliseconds)}) {
        if (metrics.horizontalAdvance(label) <= inside.width()) {
            painter.drawText(inside, Qt::AlignHCenter | Qt::AlignBottom, label);
            break;
        }
    }
}

void paintEventFlag(QPainter& painter, const QRectF& card, const Frame& frame,
                    const QColor& color) {
    const QFontMetrics metrics = painter.fontMetrics();
    const QString names =
        metrics.elidedText(eventNames(frame), Qt::ElideRight, floorToInt(card.width()) - 12);
    const QRectF flag(card.left() + 2, card.top() + 2, metrics.horizontalAdvance(names) + 8,
                      names.isEmpty() ? 6 : metrics.height());
    painter.fillRect(flag, color);
    painter.setPen(qGray(color.rgb()) > 128 ? Qt::black : Qt::white);
    painter.drawText(flag, Qt::AlignCenter, names);
}

void paintLoopRange(QPainter& painter, const TimelineLayout& layout, FrameRange range,
                    const QColor& color) {
    const double left = layout.xOfGap(range.first);
    const double right = layout.xOfGap(std::min(range.last + 1, layout.frameCount()));
    constexpr double height = TimelineLayout::rulerHeight;
    painter.fillRect(QRectF(left, 0, right - left, height), withAlpha(color, 60));
    painter.fillRect(QRectF(left, 0, 3, height), color);
    painter.fillRect(QRectF(right - 3, 0, 3, height), color);
}

} // namespace

QString eventNames(const Frame& frame) {
    QStringList names;
    for (const std::string& name : frame.events) {
        names << toQt(name);
    }
    return names.join(", ");
}

void paintTimeline(QPainter& painter, const ClipEditor& editor, const TimelineLayout& layout,
                   ImageCache& images, const QPalette& palette) {
    const EditorColors colors = editorColors(palette);
    const QRectF view = toQt(RectF::at({}, layout.viewSize()));
    painter.fillRect(view, colors.canvas);
    paintRuler(painter, layout.scale(), view.width(), palette);
    if (const auto range = *editor.loopRange; range && range->first < layout.frameCount()) {
        paintLoopRange(painter, layout, *range, colors.good);
    }

    // The tabs of frames that take no time lie over the others.
    for (const bool tabs : {false, true}) {
        for (std::size_t index = 0; index < layout.frameCount(); ++index) {
            const QRectF card = toQt(layout.frameBounds(index)).adjusted(1.5, 0.5, -1.5, -0.5);
            if (layout.takesNoTime(index) != tabs || !card.intersects(view)) {
                continue;
            }
            const Frame& frame = editor.clip().frames[index];
            paintFrameCard(painter, card, editor.selectedFrames->contains(index), palette);
            painter.setPen(tabs ? colors.warning : palette.windowText().color());
            if (tabs) {
                painter.drawText(card, Qt::AlignCenter, QString::number(0));
            } else {
                paintFrameContent(painter, card, frame,
                                  pictureOf(editor.workspace().project(), frame), images);
            }
            if (!frame.events.empty()) {
                paintEventFlag(painter, card, frame, colors.keyframe);
            }
        }
    }
    if (layout.frameCount() == 0) {
        painter.drawText(
            view, Qt::AlignCenter,
            QCoreApplication::translate("Timeline", "Drag tiles here from the tilesheet."));
    }
    paintPlayhead(painter, layout.scale().xOf(editor.stripTime()), view.height(), colors.playhead);
}

} // namespace tilestride::ui
