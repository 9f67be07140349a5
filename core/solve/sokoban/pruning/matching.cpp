#include "core/solve/sokoban/pruning/matching.h"

#include "core/solve/sokoban/space/position_tree.h"

#include <limits>

namespace tilestride::solving {

Matching::Matching(const Maze& maze, Way way)
    : m_maze(maze), m_way(way), m_floor(maze), m_paths(maze) {}

const Matching::Table& Matching::tableFor(const Squares& frozen) {
    constexpr std::size_t mostBytes = 32'000'000;
    if (bytes() > mostBytes) {
        m_tables.clear();
    }
    Table& table = m_tables[hashOf(frozen)];
    if (table.empty()) {
        m_floor.setBoxes(frozen);
        m_paths.survey(m_floor);
        for (const Square& target : m_maze.targets(m_way)) {
            table.emplace_back(m_maze, m_paths, m_way, std::span(&target, 1));
        }
    }
    return table;
}

std::optional<int> Matching::cost(const Squares& boxes, const Squares& frozen) {
    const Table& table = tableFor(frozen);
    m_columns.assign(boxes.size() + 1, {});
    m_boxPotentials.assign(boxes.size(), 0);
    for (int box = 0; box < std::ssize(boxes); ++box) {
        if (!assign(box, boxes, table)) {
            return std::nullopt;
        }
    }
    return -m_columns.back().potential;
}

bool Matching::assign(int box, const Squares& boxes, const Table& table) {
    constexpr int endless = std::numeric_limits<int>::max();
    const std::size_t waiting = boxes.size();
    for (Column& column : m_columns) {
        column.slack = endless;
        column.visited = false;
    }
    m_columns[waiting].box = box;
    std::size_t current = waiting;
    while (m_columns[current].box >= 0) {
        m_columns[current].visited = true;
        const int row = m_columns[current].box;
        int least = endless;
        std::size_t nearest = waiting;
        for (std::size_t i = 0; i < waiting; ++i) {
            Column& column = m_columns[i];
            if (column.visited) {
                continue;
            }
            const int steps = table[i].from(boxes[row]);
            const int slack = steps - m_boxPotentials[row] - column.potential;
            if (steps != Distances::never && slack < column.slack) {
                column.slack = slack;
                column.previous = current;
            }
            // Among equals, a free target ends the search soonest.
            if (column.slack < least || (column.slack == least && column.box < 0)) {
                least = column.slack;
                nearest = i;
            }
        }
        if (least == endless) {
            return false;
        }
        for (Column& column : m_columns) {
            if (column.visited) {
                m_boxPotentials[column.box] += least;
                column.potential -= least;
            } else if (column.slack != endless) {
                column.slack -= least;
            }
        }
        current = nearest;
    }
    for (; current != waiting; current = m_columns[current].previous) {
        m_columns[current].box = m_columns[m_columns[current].previous].box;
    }
    return true;
}

} // namespace tilestride::solving
