#pragma once

#include "ui/reach/overlay/reach_painter.h"

namespace tilestride::ui {

/// Names the marks that `picture` has, along the bottom of `canvas`.
void paintReachLegend(QPainter& painter, const QWidget& canvas, const ReachPicture& picture);

} // namespace tilestride::ui
