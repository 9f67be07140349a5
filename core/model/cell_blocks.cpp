#include "core/model/cell_blocks.h"

#include "core/model/stagger.h"

namespace tilestride {
namespace {

std::vector<CellEdge> edgesAroundStaggered(const Grid& grid, const Region& cells) {
    Region inner = cells;
    for (const Point cell : {Point{0, 0}, Point{1, 1}}) {
        for (const Point neighbour : neighboursOf(grid.lattice, cell)) {
            inner = inner.intersected(cells.translated(cell - neighbour));
        }
    }
    std::vector<CellEdge> edges;
    cells.subtracted(inner).forEachCell([&](Point cell) {
        const std::vector<Vec2> corners = grid.outlineOf(cell);
        const Vec2 middle = boundsOf(corners).center();
        Vec2 from = corners.back();
        for (const Vec2 to : corners) {
            // Mirrored in an edge's middle, a cell's middle is its neighbour's.
            if (!cells.contains(grid.cellAt(from + to - middle))) {
                edges.emplace_back(from, to);
            }
            from = to;
        }
    });
    return edges;
}

} // namespace

Rect regridded(const Rect& cells, const Grid& from, const Grid& to) {
    // Counted in columns and rows, which works on any lattice.
    return Grid{to.cellSize}.cellsIn(Grid{from.cellSize}.boundsOf(cells));
}

std::vector<Vec2> cornersOfBlock(const Grid& grid, const Rect& cells) {
    const auto corner = [&](int x, int y) { return grid.outlineOf({x, y}).front(); };
    return {corner(cells.x, cells.y), corner(cells.right(), cells.y),
            corner(cells.right(), cells.bottom()), corner(cells.x, cells.bottom())};
}

std::vector<CellEdge> edgesAround(const Grid& grid, const Region& cells) {
    if (isStaggered(grid.lattice)) {
        return edgesAroundStaggered(grid, cells);
    }
    std::vector<CellEdge> edges;
    const auto addSides = [&](const Region& runs, std::initializer_list<std::size_t> sides) {
        for (const Span& span : runs.spans()) {
            const auto corners =
                cornersOfBlock(grid, {span.left, span.y, span.right - span.left, 1});
            for (const std::size_t side : sides) {
                edges.emplace_back(corners[side], corners[(side + 1) % corners.size()]);
            }
        }
    };
    enum Side : std::size_t { Top, Right, Bottom, Left };
    addSides(cells, {Left, Right});
    addSides(cells.subtracted(cells.translated({0, 1})), {Top});
    addSides(cells.subtracted(cells.translated({0, -1})), {Bottom});
    return edges;
}

std::pair<int, int> drawingRank(const Lattice& lattice, Point cell) {
    if (isStaggered(lattice)) {
        const bool lower = lattice.staggerAxis == StaggerAxis::X && isShifted(lattice, cell);
        return {2 * cell.y + (lower ? 1 : 0), cell.x};
    }
    if (lattice.orientation == Orientation::Isometric) {
        return {cell.x + cell.y, cell.x};
    }
    using enum DrawOrder;
    const bool up = lattice.drawOrder == RightUp || lattice.drawOrder == LeftUp;
    const bool left = lattice.drawOrder == LeftDown || lattice.drawOrder == LeftUp;
    return {up ? -cell.y : cell.y, left ? -cell.x : cell.x};
}

bool isDrawnRowByRow(const Lattice& lattice) {
    return lattice.isOrthogonal() ? lattice.drawOrder == DrawOrder::RightDown
                                  : isStaggered(lattice) && lattice.staggerAxis == StaggerAxis::Y;
}

Grid planeGridOf(const Grid& grid) {
    const int side = grid.cellSize.height;
    return grid.lattice.orientation == Orientation::Isometric ? Grid{{side, side}} : grid;
}

} // namespace tilestride
