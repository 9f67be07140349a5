#pragma once

#include "core/tools/motion/dope_gestures.h"

#include <QAbstractScrollArea>

namespace tilestride::ui {

/// Shows the rows of keys, and passes the pointer on to the gestures.
class DopeSheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit DopeSheet(KeyEditor& editor);

    DopeLayout dopeLayout() const;
    void cancelDrag();
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double laneWidth() const;
    /// Shows one run of the motion with room to grow.
    void fit();
    void follow();
    void revealPlayhead();

    KeyEditor& m_editor;
    double m_pixelsPerMillisecond = 1;
    bool m_isZoomed = false;
    std::unique_ptr<Drag> m_drag;
};

} // namespace tilestride::ui
