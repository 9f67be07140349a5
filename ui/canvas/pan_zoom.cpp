#include "ui/canvas/pan_zoom.h"

#include "ui/canvas/viewport.h"

#include <QMouseEvent>
#include <QWidget>

namespace tilestride::ui {

PanZoom::PanZoom(QWidget* widget, Viewport& viewport)
    : QObject(widget), m_widget(widget), m_viewport(viewport) {
    widget->installEventFilter(this);
}

bool PanZoom::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::Resize:
    case QEvent::Show:
        m_viewport.resize(m_widget->size(), m_widget->devicePixelRatioF());
        return false;
    case QEvent::Enter:
        m_viewport.settle();
        return false;
    case QEvent::FocusOut:
        setState(false, Qt::NoButton);
        return false;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return handleMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::Wheel:
        handleWheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::NativeGesture: {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            m_viewport.zoomTo(m_viewport.zoom() * (1 + gesture->value()), gesture->position());
        }
        return true;
    }
    default:
        return false;
    }
}

bool PanZoom::handleKey(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Space) {
        return false;
    }
    if (!event.isAutoRepeat()) {
        setState(event.type() == QEvent::KeyPress, m_panButton);
    }
    return true;
}

bool PanZoom::handleMouse(const QMouseEvent& event) {
    if (m_panButton == Qt::NoButton) {
        const bool pressed =
            event.type() != QEvent::MouseMove && event.type() != QEvent::MouseButtonRelease;
        if (!pressed || (event.button() != Qt::MiddleButton && !m_spaceHeld)) {
            return false;
        }
        setState(m_spaceHeld, event.button());
    } else if (event.type() == QEvent::MouseMove) {
        m_viewport.panBy(event.position() - m_lastPosition);
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (event.button() != m_panButton) {
            // The end of a drag that the widget began before the pan.
            return false;
        }
        setState(m_spaceHeld, Qt::NoButton);
    }
    m_lastPosition = event.position();
    return true;
}

void PanZoom::handleWheel(const QWheelEvent& event) {
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        // A touchpad sends a notch in many small parts.
        m_wheelRemainder += event.angleDelta().y();
        m_viewport.zoomBySteps(m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep,
                               event.position());
        m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
        return;
    }
    const QPoint by = event.pixelDelta().isNull() ? event.angleDelta() / 2 : event.pixelDelta();
    const bool sideways = event.modifiers().testFlag(Qt::ShiftModifier) && by.x() == 0;
    m_viewport.panBy(sideways ? by.transposed() : by);
}

void PanZoom::setState(bool spaceHeld, Qt::MouseButton panButton) {
    const bool wasActive = isActive();
    m_spaceHeld = spaceHeld;
    m_panButton = panButton;
    if (isActive()) {
        m_ownCursor = wasActive ? m_ownCursor : m_widget->cursor();
        m_widget->setCursor(panButton == Qt::NoButton ? Qt::OpenHandCursor : Qt::ClosedHandCursor);
    } else if (wasActive) {
        m_widget->setCursor(m_ownCursor);
    }
    if (isActive() != wasActive) {
        emit activeChanged();
    }
}

} // namespace tilestride::ui
