#include "ui/level/inspector/number_edit.h"

#include "ui/level/inspector/value_text.h"

#include <QKeyEvent>

namespace tilestride::ui {

void NumberEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        stepBy(event->key() == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberEdit::wheelEvent(QWheelEvent* event) {
    m_wheelAngle += event->angleDelta().y();
    stepBy(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep, event->modifiers());
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    event->accept();
}

void NumberEdit::stepBy(int steps, Qt::KeyboardModifiers modifiers) {
    const auto number = numberFromText(text());
    if (number && steps != 0) {
        const double step = m_range.step * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1);
        // Rounded, so that tenths add up to whole numbers.
        const double next = m_range.fitted(std::round((*number + steps * step) * 1e6) / 1e6);
        setText(numberText(next));
        selectAll();
        emit stepped(next);
    }
}

} // namespace tilestride::ui
