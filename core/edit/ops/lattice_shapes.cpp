#include "core/edit/ops/lattice_shapes.h"

#include "core/model/stagger.h"

namespace tilestride {
namespace {

/// A cell in a row that is not shifted.
Point unshiftedCell(const Lattice& lattice) {
    return lattice.staggerEven ? Point{1, 1} : Point{};
}

} // namespace

void forEachCarriedRun(const Lattice& lattice, const Region& cells, Point from, Point to,
                       const std::function<void(const Span&, Point)>& visit) {
    const bool breaksRuns =
        lattice.staggerAxis == StaggerAxis::X && isShifted(lattice, from) != isShifted(lattice, to);
    for (const Span& span : cells.spans()) {
        const int length = breaksRuns ? 1 : span.right - span.left;
        for (Point first{span.left, span.y}; first.x < span.right; first.x += length) {
            visit({span.y, first.x, first.x + length}, carried(lattice, first, from, to) - first);
        }
    }
}

Region carried(const Lattice& lattice, const Region& cells, Point from, Point to) {
    std::vector<Span> spans;
    forEachCarriedRun(lattice, cells, from, to, [&](const Span& run, Point by) {
        spans.push_back({run.y + by.y, run.left + by.x, run.right + by.x});
    });
    return Region(std::move(spans));
}

Point leanOf(const Lattice& lattice, Point corner, Point cell) {
    if (!isShifted(lattice, corner) || isShifted(lattice, cell)) {
        return {};
    }
    return lattice.staggerAxis == StaggerAxis::X ? Point{0, 1} : Point{1, 0};
}

Region stampCells(const Lattice& lattice, const Rect& frame) {
    const Point plain = unshiftedCell(lattice);
    return carried(lattice, Region(Rect::at(plain, frame.size())), plain, frame.origin());
}

Rect stampFrame(const Lattice& lattice, const Region& cells) {
    const Point corner = cells.bounds().origin();
    const Point plain = unshiftedCell(lattice);
    return carried(lattice, cells, corner, plain).bounds().translated(corner - plain);
}

Point placeInStamp(const Lattice& lattice, const Rect& frame, Point cell) {
    const auto wrapped = [&](Point at) {
        return Point{floorMod(at.x - frame.x, frame.width), floorMod(at.y - frame.y, frame.height)};
    };
    return wrapped(cell - leanOf(lattice, cell - wrapped(cell), cell));
}

} // namespace tilestride
