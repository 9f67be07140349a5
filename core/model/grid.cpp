#include "core/model/grid.h"

#include "core/model/stagger.h"

#include <vector>

namespace tilestride {
namespace {

/// The cells of this size that overlap `pixels`, on an orthogonal lattice through the origin.
Rect boxesIn(const RectF& pixels, Vec2 step) {
    const auto ceiling = [](double value) { return -floorToInt(-value); };
    return Rect::fromEdges(floorToInt(pixels.x / step.x), floorToInt(pixels.y / step.y),
                           ceiling(pixels.right() / step.x), ceiling(pixels.bottom() / step.y));
}

/// From cells, with their fractions, to pixels.
Transform isometricCells(const Grid& grid) {
    const Vec2 half = toVec2(grid.cellSize) / 2;
    return {half, {-half.x, half.y}, grid.origin + Vec2{half.x, 0}};
}

/// Divides last, so that a cell's corner gives whole numbers.
Vec2 isometricPlace(const Grid& grid, Vec2 pixel) {
    const Vec2 size = toVec2(grid.cellSize);
    const Vec2 local = pixel - isometricCells(grid).origin;
    return Vec2{local.y * size.x + local.x * size.y, local.y * size.x - local.x * size.y} /
           (size.x * size.y);
}

/// A staggered or hexagonal grid. Staggered columns are worked out as rows, with x and y swapped.
class StaggeredRows {
public:
    explicit StaggeredRows(const Grid& grid) : m_grid(grid) {
        // As in Tiled, a cell shrinks by a pixel where its two tips, or its two halves, would
        // differ, so that every cell begins on a whole pixel.
        const Point size =
            swapped(Point{std::max(2, grid.cellSize.width), std::max(2, grid.cellSize.height)});
        const int side = grid.lattice.orientation == Orientation::Hexagonal
                             ? std::clamp(grid.lattice.hexSide, 0, size.y)
                             : 0;
        const int tip = (size.y - side) / 2;
        m_size = toVec2(Point{size.x - size.x % 2, side + 2 * tip});
        m_tip = tip;
        m_pitch = tip + side;
    }

    Point cellAt(Vec2 pixel) const {
        const Vec2 local = swapped(pixel - m_grid.origin);
        const auto cellInRow = [&](int row) {
            return Point{floorToInt((local.x - shiftOf(row)) / m_size.x), row};
        };
        const Point cell = cellInRow(floorToInt(local.y / m_pitch));
        const Vec2 inside = local - cornerOf(cell);
        const bool aboveTip = inside.y < m_tip * std::abs(2 * inside.x / m_size.x - 1);
        return swapped(aboveTip ? cellInRow(cell.y - 1) : cell);
    }

    RectF boundsOf(const Rect& cells) const {
        const Point first = swapped(cells.origin());
        const Point count = swapped(Point{cells.width, cells.height});
        Vec2 corner = cornerOf(first);
        Vec2 size{count.x * m_size.x, (count.y - 1) * m_pitch + m_size.y};
        if (count.y > 1) {
            corner.x -= shiftOf(first.y);
            size.x += m_size.x / 2;
        }
        return RectF::at(m_grid.origin + swapped(corner), cells.empty() ? Vec2{} : swapped(size));
    }

    Rect cellsIn(const RectF& pixels) const {
        const Vec2 reach = swapped(Vec2{m_size.x / 2, m_size.y - m_pitch});
        return boxesIn(RectF::at(pixels.origin() - m_grid.origin - reach, pixels.size() + reach),
                       swapped(Vec2{m_size.x, m_pitch}));
    }

    std::vector<Vec2> outlineOf(Point cell) const {
        const double middle = m_size.x / 2;
        std::vector<Vec2> corners{{middle, 0},         {m_size.x, m_tip},
                                  {m_size.x, m_pitch}, {middle, m_pitch + m_tip},
                                  {0, m_pitch},        {0, m_tip}};
        corners.erase(std::ranges::unique(corners).begin(), corners.end());
        for (Vec2& corner : corners) {
            corner = m_grid.origin + swapped(cornerOf(swapped(cell)) + corner);
        }
        if (m_grid.lattice.staggerAxis == StaggerAxis::X) {
            std::ranges::reverse(corners);
        }
        return corners;
    }

private:
    template <class Pair>
    Pair swapped(Pair pair) const {
        return m_grid.lattice.staggerAxis == StaggerAxis::X ? Pair{pair.y, pair.x} : pair;
    }
    double shiftOf(int row) const {
        return isShifted(m_grid.lattice, {row, row}) ? m_size.x / 2 : 0;
    }
    Vec2 cornerOf(Point cell) const {
        return {cell.x * m_size.x + shiftOf(cell.y), cell.y * m_pitch};
    }

    Grid m_grid;
    Vec2 m_size;
    /// How high a cell's pointed end is.
    double m_tip = 0;
    /// From one row to the next.
    double m_pitch = 0;
};

} // namespace

Point Grid::cellAt(Vec2 pixel) const {
    if (isStaggered(lattice)) {
        return StaggeredRows(*this).cellAt(pixel);
    }
    const Vec2 local = pixel - origin;
    const Vec2 place = lattice.isOrthogonal()
                           ? Vec2{local.x / cellSize.width, local.y / cellSize.height}
                           : isometricPlace(*this, pixel);
    return {floorToInt(place.x), floorToInt(place.y)};
}

RectF Grid::boundsOf(const Rect& cells) const {
    if (lattice.isOrthogonal()) {
        const Vec2 step = toVec2(cellSize);
        return RectF::at(origin + toVec2(cells.origin()) * step, toVec2(cells.size()) * step);
    }
    return isStaggered(lattice) ? StaggeredRows(*this).boundsOf(cells)
                                : isometricCells(*this).mapBounds(toRectF(cells));
}

Rect Grid::cellsIn(const RectF& pixels) const {
    if (lattice.isOrthogonal()) {
        return boxesIn(pixels.translated(-origin), toVec2(cellSize));
    }
    if (isStaggered(lattice)) {
        return StaggeredRows(*this).cellsIn(pixels);
    }
    const auto place = [this](double x, double y) { return isometricPlace(*this, {x, y}); };
    const Vec2 least{place(pixels.x, pixels.y).x, place(pixels.right(), pixels.y).y};
    const Vec2 most{place(pixels.right(), pixels.bottom()).x, place(pixels.x, pixels.bottom()).y};
    return boxesIn(RectF::spanning(least, most), {1, 1});
}

std::vector<Vec2> Grid::outlineOf(Point cell) const {
    if (isStaggered(lattice)) {
        return StaggeredRows(*this).outlineOf(cell);
    }
    const Transform toPixels = lattice.isOrthogonal() ? Transform::translation(origin) *
                                                            Transform::scaling(toVec2(cellSize))
                                                      : isometricCells(*this);
    std::vector<Vec2> corners{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    for (Vec2& corner : corners) {
        corner = toPixels.map(toVec2(cell) + corner);
    }
    return corners;
}

Transform Grid::projection() const {
    if (lattice.orientation != Orientation::Isometric) {
        return {};
    }
    const Vec2 half = toVec2(cellSize) / 2;
    const double slant = half.x / cellSize.height;
    return {{slant, 0.5}, {-slant, 0.5}, {half.x, 0}};
}

} // namespace tilestride
