#include "core/model/stagger.h"

namespace tilestride {
namespace {

/// Turns staggered columns into staggered rows, and back.
Point asRows(const Lattice& lattice, Point cell) {
    return lattice.staggerAxis == StaggerAxis::X ? Point{cell.y, cell.x} : cell;
}

/// How many of the rows after row 0, up to `row`, begin half a cell right of the row before.
int stepsRight(const Lattice& lattice, int row) {
    return floorDiv(row + (lattice.staggerEven ? 0 : 1), 2);
}

} // namespace

bool isStaggered(const Lattice& lattice) {
    return lattice.orientation == Orientation::Staggered ||
           lattice.orientation == Orientation::Hexagonal;
}

bool isShifted(const Lattice& lattice, Point cell) {
    return isStaggered(lattice) && (asRows(lattice, cell).y % 2 == 0) == lattice.staggerEven;
}

Point toAxial(const Lattice& lattice, Point cell) {
    if (!isStaggered(lattice)) {
        return cell;
    }
    const auto [column, row] = asRows(lattice, cell);
    const int x = column + stepsRight(lattice, row);
    return {x, lattice.staggerAxis == StaggerAxis::X ? x - row : row - x};
}

Point fromAxial(const Lattice& lattice, Point axial) {
    if (!isStaggered(lattice)) {
        return axial;
    }
    const int row = lattice.staggerAxis == StaggerAxis::X ? axial.x - axial.y : axial.x + axial.y;
    return asRows(lattice, {axial.x - stepsRight(lattice, row), row});
}

Point carried(const Lattice& lattice, Point cell, Point from, Point to) {
    return fromAxial(lattice,
                     toAxial(lattice, cell) + toAxial(lattice, to) - toAxial(lattice, from));
}

std::vector<Point> neighboursOf(const Lattice& lattice, Point cell) {
    std::vector<Point> cells{{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (lattice.orientation == Orientation::Hexagonal) {
        const Point alongLine{1, lattice.staggerAxis == StaggerAxis::X ? 1 : -1};
        cells.insert(cells.end(), {alongLine, -alongLine});
    }
    const Point middle = toAxial(lattice, cell);
    for (Point& step : cells) {
        step = fromAxial(lattice, middle + step);
    }
    return cells;
}

} // namespace tilestride
