#pragma once

#include "core/solve/sokoban/pruning/distances.h"

#include <optional>
#include <unordered_map>

namespace tilestride::solving {

/// Gives each box a target of its own at the least total distance, by the Hungarian method.
class Matching {
public:
    Matching(const Maze& maze, Way way);

    /// Whether the maze is small enough for this to be quick.
    static bool suits(const Maze& maze) {
        return maze.goals.size() <= 128 && maze.bulk() < 500'000;
    }

    /// A lower bound on the steps left, or nothing if the boxes cannot all reach targets.
    /// The `frozen` ones stand on targets, and count as walls.
    std::optional<int> cost(const Squares& boxes, const Squares& frozen);
    std::size_t bytes() const { return m_tables.size() * m_maze.bulk() * sizeof(std::uint16_t); }

private:
    /// One for each target.
    using Table = std::vector<Distances>;
    struct Column {
        /// An index into the boxes, or -1.
        int box = -1;
        int potential = 0;
        int slack = 0;
        std::size_t previous = 0;
        bool visited = false;
    };

    const Table& tableFor(const Squares& frozen);
    bool assign(int box, const Squares& boxes, const Table& table);

    const Maze& m_maze;
    Way m_way;
    Floor m_floor;
    BoxPaths m_paths;
    std::unordered_map<std::uint64_t, Table> m_tables;
    /// One for each target, and a last one where the box being assigned waits.
    std::vector<Column> m_columns;
    std::vector<int> m_boxPotentials;
};

} // namespace tilestride::solving
