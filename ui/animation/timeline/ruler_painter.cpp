#include "ui/animation/timeline/ruler_painter.h"

#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>
#include <QPalette>

namespace tilestride::ui {

QString timeText(std::chrono::milliseconds time, bool inSeconds) {
    const auto count = static_cast<double>(time.count());
    return inSeconds ? QCoreApplication::translate("Timeline", "%L1 s").arg(count / 1000)
                     : QCoreApplication::translate("Timeline", "%1 ms").arg(time.count());
}

void paintRuler(QPainter& painter, const TimelineScale& scale, double width,
                const QPalette& palette) {
    constexpr double labelPixels = 64;
    constexpr int ticksPerLabel = 5;
    constexpr double height = TimelineLayout::rulerHeight;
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

void paintPlayhead(QPainter& painter, double x, double height, const QColor& color) {
    x = std::round(x);
    painter.fillRect(QRectF(x, 0, 1, height), color);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{x - 5, 0}, {x + 6, 0}, {x + 0.5, 8}});
}

} // namespace tilestride::ui
