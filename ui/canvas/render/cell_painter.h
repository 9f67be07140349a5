#pragma once

#include "core/base/region.h"
#include "core/model/grid.h"

#include <QLineF>
#include <QList>

class QColor;
class QPainter;

/// Cells in the shape that their lattice gives them. The painter is in the level's pixels.
namespace tilestride::ui {

void fillCell(QPainter& painter, const Grid& grid, Point cell, const QColor& color);
void fillCells(QPainter& painter, const Grid& grid, const Region& cells, const QColor& color);

QList<QLineF> linesAround(const Grid& grid, const Region& cells);

/// Clips `cells` to `area` plus a one-cell margin, so that the cut edge is never visible.
Rect cellsInSight(const Grid& grid, const Rect& cells, const RectF& area);

} // namespace tilestride::ui
