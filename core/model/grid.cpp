#include "core/model/grid.h"

namespace tilestride {

Point Grid::cellAt(Vec2 pixel) const {
    const Vec2 local = pixel - origin;
    return {floorToInt(local.x / cellSize.width), floorToInt(local.y / cellSize.height)};
}

RectF Grid::boundsOf(const Rect& cells) const {
    const Vec2 step = toVec2(cellSize);
    return RectF::at(origin + toVec2(cells.origin()) * step, toVec2(cells.size()) * step);
}

Rect Grid::cellsIn(const RectF& pixels) const {
    const Point first = cellAt(pixels.origin());
    const auto ceiling = [](double value) { return -floorToInt(-value); };
    return Rect::fromEdges(first.x, first.y, ceiling((pixels.right() - origin.x) / cellSize.width),
                           ceiling((pixels.bottom() - origin.y) / cellSize.height));
}

} // namespace tilestride
