#pragma once

#include <QCursor>
#include <QObject>
#include <QPointF>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;
class QWidget;

namespace tilestride::ui {

class Viewport;

/// Gives a widget the editor's way of moving about: Space or the middle button drags, the wheel
/// scrolls, Ctrl with the wheel or a pinch zooms. It also keeps the viewport the widget's size.
class PanZoom : public QObject {
    Q_OBJECT

public:
    PanZoom(QWidget* widget, Viewport& viewport);

    /// While true, mouse input pans, and the widget should ignore it.
    bool isActive() const { return m_spaceHeld || m_panButton != Qt::NoButton; }

signals:
    void activeChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& event);
    bool handleMouse(const QMouseEvent& event);
    void handleWheel(const QWheelEvent& event);
    void setState(bool spaceHeld, Qt::MouseButton panButton);

    QWidget* m_widget;
    Viewport& m_viewport;
    bool m_spaceHeld = false;
    Qt::MouseButton m_panButton = Qt::NoButton;
    QPointF m_lastPosition;
    QCursor m_ownCursor;
    int m_wheelRemainder = 0;
};

} // namespace tilestride::ui
