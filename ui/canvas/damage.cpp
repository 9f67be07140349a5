#include "ui/canvas/damage.h"

#include <QWidget>

#include <utility>

namespace tilestride::ui {

void Damage::add(const QRectF& part) {
    // A clip of many pieces costs more than it saves.
    constexpr int mostPieces = 16;
    m_parts += part.intersected(m_widget.rect()).toAlignedRect();
    if (m_parts.rectCount() > mostPieces) {
        m_parts = m_parts.boundingRect();
    }
}

QRegion Damage::take(const std::function<void(QPainter&)>& paintMarks) {
    const PaintRecorder before =
        std::exchange(m_marks, m_isAll ? PaintRecorder() : PaintRecorder(m_widget, paintMarks));
    if (const auto differences = m_marks.differencesFrom(before)) {
        for (const QRectF& part : *differences) {
            add(part);
        }
    } else {
        m_parts = m_widget.rect();
    }
    m_isAll = false;
    return std::exchange(m_parts, {});
}

} // namespace tilestride::ui
