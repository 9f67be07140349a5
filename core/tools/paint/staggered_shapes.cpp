#include "core/tools/paint/staggered_shapes.h"

#include "core/model/stagger.h"

#include <queue>

namespace tilestride {

std::vector<Point> staggeredLine(const Lattice& lattice, Point from, Point to) {
    const Point way = toAxial(lattice, to) - toAxial(lattice, from);
    int steps = std::max(std::abs(way.x), std::abs(way.y));
    if (lattice.orientation == Orientation::Hexagonal) {
        const bool columns = lattice.staggerAxis == StaggerAxis::X;
        steps = std::max(steps, std::abs(columns ? way.x - way.y : way.x + way.y));
    }
    // These hexagons are regular ones stretched. The offset keeps the line off their edges.
    Grid model{{4, 4}, {}, lattice};
    model.lattice.hexSide = 2;
    const Vec2 start = model.boundsOf(from).center();
    const Vec2 reach = model.boundsOf(to).center() - start;
    std::vector<Point> cells{from};
    for (int step = 1; step <= steps; ++step) {
        cells.push_back(model.cellAt(start + reach * step / steps + Vec2{1e-6, 3e-6}));
    }
    return cells;
}

Region staggeredFlood(const Lattice& lattice, const CellGrid& grid, Point start,
                      const Region& within) {
    enum class State : std::uint8_t { Barred, Dry, Flooded };
    const Rect area = within.bounds().grown(1);
    std::vector<State> states(static_cast<std::size_t>(area.width) * area.height);
    const auto stateOf = [&](Point cell) -> State& {
        return states[static_cast<std::size_t>(cell.y - area.y) * area.width + cell.x - area.x];
    };
    const std::uint32_t word = grid.at(start);
    within.forEachCell(
        [&](Point cell) { stateOf(cell) = grid.at(cell) == word ? State::Dry : State::Barred; });

    std::queue<Point> front;
    const auto reach = [&](Point cell) {
        if (area.contains(cell) && stateOf(cell) == State::Dry) {
            stateOf(cell) = State::Flooded;
            front.push(cell);
        }
    };
    // All cells of one kind of row have their neighbours in the same places.
    const std::array models{neighboursOf(lattice, {0, 0}), neighboursOf(lattice, {1, 1})};
    for (reach(start); !front.empty(); front.pop()) {
        const int kind = isShifted(lattice, front.front()) == isShifted(lattice, {}) ? 0 : 1;
        for (const Point neighbour : models.at(kind)) {
            reach(front.front() + neighbour - Point{kind, kind});
        }
    }

    std::vector<Span> spans;
    within.forEachCell([&](Point cell) {
        if (stateOf(cell) == State::Flooded) {
            if (spans.empty() || spans.back().y != cell.y || spans.back().right != cell.x) {
                spans.push_back({cell.y, cell.x, cell.x});
            }
            ++spans.back().right;
        }
    });
    return Region(std::move(spans));
}

} // namespace tilestride
