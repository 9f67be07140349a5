#pragma once

#include "ui/canvas/paint_recorder.h"

#include <QRegion>

namespace tilestride::ui {

/// Gathers the parts of a widget that are out of date: those it is told of, and those where the
/// marks that are painted over the rest have changed.
class Damage {
public:
    explicit Damage(const QWidget& widget) : m_widget(widget) {}

    /// In the widget's pixels.
    void add(const QRectF& part);
    void addAll() { m_isAll = true; }
    /// The widget was painted other than after `take`, so the marks on it may be any.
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
