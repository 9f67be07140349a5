#pragma once

#include "ui/canvas/paint_recorder.h"

#include <QRegion>

namespace tilestride::ui {

/// Collects a widget's dirty region: the rectangles added explicitly, and wherever the overlay
/// marks have changed.
class Damage {
public:
    explicit Damage(const QWidget& widget) : m_widget(widget) {}

    /// In the widget's pixels.
    void add(const QRectF& part);
    void addAll() { m_isAll = true; }
    /// Call after a paint that `take` did not ask for. The next `take` returns the whole widget.
    void forgetMarks() { m_marks = {}; }

    /// What to repaint now.
    QRegion take(const std::function<void(QPainter&)>& paintMarks);

private:
    const QWidget& m_widget;
    QRegion m_parts;
    bool m_isAll = false;
    PaintRecorder m_marks;
};

} // namespace tilestride::ui
