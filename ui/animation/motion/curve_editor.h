#pragma once

#include "core/model/motion.h"

#include <QWidget>

namespace tilestride::ui {

/// Time runs across `box`, and the value from its bottom to its top.
QPolygonF easingLine(const Easing& easing, const QRectF& box);

/// Draws any easing, and lets a Bézier's two handles be dragged.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    CurveEditor();

    void setEasing(const Easing& easing);
    /// Where a point of the curve's unit square is in the widget.
    QPointF toWidget(Vec2 point) const;

signals:
    void edited(const tilestride::Easing& easing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF unitSquare() const;

    Easing m_easing;
    Vec2 Easing::* m_held = nullptr;
};

} // namespace tilestride::ui
