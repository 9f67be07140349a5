#pragma once

#include "core/model/grid.h"

class QColor;
class QPainter;
class QTransform;

namespace tilestride::ui {

/// The lines around `cells`, fading out as they crowd. The painter is in the widget's pixels.
void paintGridLines(QPainter& painter, const Grid& grid, const Rect& cells, const QTransform& view,
                    const QColor& color);

} // namespace tilestride::ui
