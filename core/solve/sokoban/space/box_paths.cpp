#include "core/solve/sokoban/space/box_paths.h"

namespace tilestride::solving {

BoxPaths::BoxPaths(const Maze& maze) : m_maze(maze), m_vertices(maze.size()) {}

BoxPaths::Arrivals BoxPaths::ofBox(Floor& floor, Way way, Square box) {
    const auto movesFrom = [&](Side side) {
        return floor.allows(way, m_maze.step(way, box, side));
    };
    if (std::ranges::none_of(allSides, movesFrom)) {
        return {};
    }
    floor.removeBox(box);
    survey(floor);
    floor.addBox(box);
    for (const Side side : allSides) {
        if (floor.isReached(m_maze.next(box, side))) {
            arrive({box, side});
        }
    }
    return spread(way);
}

BoxPaths::Arrivals BoxPaths::fromAnySide(Way way, std::span<const Square> squares) {
    forgetArrivals();
    for (const Square square : squares) {
        for (const Side side : allSides) {
            if (isOpen(square) && isOpen(m_maze.next(square, side))) {
                arrive({square, side});
            }
        }
    }
    return spread(way);
}

void BoxPaths::survey(const Floor& floor) {
    std::ranges::fill(m_vertices, Vertex{});
    m_arrivals.clear();
    m_preorder.clear();
    m_regions = 0;
    for (std::size_t square = 1; square < m_maze.size(); ++square) {
        if (!isOpen(square) && floor.isFree(square)) {
            surveyRegion(floor, square);
            ++m_regions;
        }
    }
    for (const Square square : m_preorder) {
        Vertex& vertex = m_vertices[square];
        const Vertex& parent = m_vertices[vertex.parent];
        vertex.block = vertex.low >= parent.order ? square : parent.block;
    }
}

void BoxPaths::surveyRegion(const Floor& floor, Square root) {
    const auto enter = [&](Square square, Square parent) {
        m_preorder.push_back(square);
        const auto order = static_cast<Square>(m_preorder.size());
        m_vertices[square] = {order, order, parent};
        return square;
    };
    for (Square square = enter(root, wallSquare); square != wallSquare;) {
        Vertex& vertex = m_vertices[square];
        if (vertex.nextSide == allSides.size()) {
            square = vertex.parent;
            m_vertices[square].low = std::min(m_vertices[square].low, vertex.low);
        } else if (const Square next = m_maze.next(square, vertex.nextSide++); isOpen(next)) {
            vertex.low = std::min(vertex.low, m_vertices[next].order);
        } else if (floor.isFree(next)) {
            square = enter(next, square);
        }
    }
}

Square BoxPaths::blockAt(Square square, Side side) const {
    const Vertex& here = m_vertices[square];
    const Vertex& there = m_vertices[m_maze.next(square, side)];
    if (there.order == 0) {
        return wallSquare;
    }
    return there.order > here.order ? there.block : here.block;
}

int BoxPaths::regionsWithBoxOn(Square square) const {
    int regions = m_regions - 1;
    std::array<Square, 4> blocks{};
    for (const Side side : allSides) {
        const Square block = blockAt(square, side);
        regions += block != wallSquare && std::ranges::count(blocks, block) == 0 ? 1 : 0;
        blocks[side] = block;
    }
    return regions;
}

void BoxPaths::forgetArrivals() {
    for (const Arrival& arrival : m_arrivals) {
        m_vertices[arrival.square].sidesSeen = 0;
    }
    m_arrivals.clear();
}

void BoxPaths::arrive(const Arrival& arrival) {
    std::uint8_t& seen = m_vertices[arrival.square].sidesSeen;
    if ((seen >> arrival.side & 1U) != 0) {
        return;
    }
    for (const Side side : allSides) {
        seen |= joins(arrival.square, arrival.side, side) ? 1U << side : 0U;
    }
    m_arrivals.push_back(arrival);
}

BoxPaths::Arrivals BoxPaths::spread(Way way) {
    for (std::size_t i = 0; i < m_arrivals.size(); ++i) {
        const Arrival here = m_arrivals[i];
        for (const Side side : allSides) {
            const BoxMove step = m_maze.step(way, here.square, side);
            if (isOpen(step.to) && isOpen(m_maze.playerAfter(step)) &&
                joins(here.square, here.side, side)) {
                arrive({step.to, side, here.steps + 1, i});
            }
        }
    }
    return m_arrivals;
}

} // namespace tilestride::solving
