#pragma once

#include "core/tools/timeline/timeline_layout.h"

#include <QString>

class QColor;
class QPainter;
class QPalette;

namespace tilestride::ui {

QString timeText(std::chrono::milliseconds time, bool inSeconds);

/// Ticks and times, across the top `TimelineLayout::rulerHeight` pixels.
void paintRuler(QPainter& painter, const TimelineScale& scale, double width,
                const QPalette& palette);
void paintPlayhead(QPainter& painter, double x, double height, const QColor& color);

} // namespace tilestride::ui
