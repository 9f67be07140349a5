#include "ui/play/playtest/text_plate.h"

#include "ui/kit/context/conversions.h"

#include <QPainter>
#include <QStyle>
#include <QWidget>

namespace tilestride::ui {

void paintTextPlate(QPainter& painter, const QWidget& view, const QString& text,
                    Qt::Alignment alignment) {
    constexpr QMargins margin{8, 8, 8, 8};
    constexpr QMargins padding{8, 4, 8, 4};
    constexpr int flags = Qt::AlignLeft | static_cast<int>(Qt::TextWordWrap);
    const QRect room = view.rect() - margin;
    const QSize size = painter.boundingRect(room - padding, flags, text).size();
    const QRect plate =
        QStyle::alignedRect(view.layoutDirection(), alignment, size.grownBy(padding), room);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(view.palette().color(QPalette::Window), 225));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(view.palette().color(QPalette::WindowText));
    painter.drawText(plate - padding, flags, text);
}

} // namespace tilestride::ui
