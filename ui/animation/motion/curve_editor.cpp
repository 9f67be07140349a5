#include "ui/animation/motion/curve_editor.h"

#include "core/anim/easing.h"
#include "ui/kit/theme/editor_colors.h"

#include <QMouseEvent>
#include <QPainter>

namespace tilestride::ui {
namespace {

/// How far above and below its ends a curve can be seen and dragged.
constexpr double curveOvershoot = 0.5;

} // namespace

QPolygonF easingLine(const Easing& easing, const QRectF& box) {
    const int steps = static_cast<int>(std::clamp(box.width() / 2, 2.0, 120.0));
    QPolygonF line;
    for (int step = 0; step <= steps; ++step) {
        const double progress = static_cast<double>(step) / steps;
        line << box.bottomLeft() +
                    QPointF(progress * box.width(), -ease(easing, progress) * box.height());
    }
    return line;
}

CurveEditor::CurveEditor() {
    setObjectName("easing.editor");
    setAccessibleName(tr("Easing curve"));
    setToolTip(tr("The value over time. Choose Bézier to shape it by two handles."));
    setMinimumSize(220, 220);
}

void CurveEditor::setEasing(const Easing& easing) {
    m_easing = easing;
    update();
}

QPointF CurveEditor::toWidget(Vec2 point) const {
    const QRectF box = unitSquare();
    return box.bottomLeft() + QPointF(point.x * box.width(), -point.y * box.height());
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/) {
    const EditorColors colors = editorColors(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colors.canvas);
    painter.setPen(colors.levelBorder);
    painter.drawRect(unitSquare());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.keyframe, 2));
    painter.drawPolyline(easingLine(m_easing, unitSquare()));
    if (m_easing.curve == EasingCurve::Bezier) {
        painter.setPen(colors.selection);
        painter.setBrush(colors.handle);
        for (const QLineF& arm : {QLineF(toWidget({0, 0}), toWidget(m_easing.control1)),
                                  QLineF(toWidget({1, 1}), toWidget(m_easing.control2))}) {
            painter.drawLine(arm);
            painter.drawEllipse(arm.p2(), 5, 5);
        }
    }
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    if (m_easing.curve == EasingCurve::Bezier && event->button() == Qt::LeftButton) {
        const auto distance = [&](Vec2 point) {
            return QLineF(toWidget(point), event->position()).length();
        };
        m_held = distance(m_easing.control1) <= distance(m_easing.control2) ? &Easing::control1
                                                                            : &Easing::control2;
    }
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (m_held) {
        const QRectF box = unitSquare();
        const QPointF at = event->position() - box.bottomLeft();
        const auto hundredths = [](double share) { return std::round(share * 100) / 100; };
        m_easing.*m_held = {
            std::clamp(hundredths(at.x() / box.width()), 0.0, 1.0),
            std::clamp(hundredths(-at.y() / box.height()), -curveOvershoot, 1 + curveOvershoot)};
        update();
        emit edited(Easing(m_easing));
    }
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_held = nullptr;
}

QRectF CurveEditor::unitSquare() const {
    const QRectF room = QRectF(rect()).adjusted(16, 8, -16, -8);
    const double spare = room.height() * curveOvershoot / (1 + 2 * curveOvershoot);
    return room.adjusted(0, spare, 0, -spare);
}

} // namespace tilestride::ui
