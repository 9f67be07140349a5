#pragma once

#include "core/solve/sokoban/search/search.h"

#include <memory>

namespace tilestride::solving {

/// Searches of different kinds that share the time, since each has levels the others are slow on.
class Portfolio {
public:
    enum class Status { Searching, Solved, Exhausted };

    Portfolio(const Maze& maze, const Budget& budget);

    /// Gives a short turn to the search that is furthest behind its share.
    Status takeTurn();
    /// Once `Solved`.
    const Pushes& solution() const { return m_solution; }
    std::size_t positions() const;
    /// The most that would be in use while the largest search next grows its storage.
    std::size_t peakBytes() const;

private:
    struct Member {
        std::unique_ptr<Search> search;
        double share = 1;
        /// The time used, divided by its share.
        Budget::Seconds charged{};
    };

    const Budget& m_budget;
    Pruner m_pushPruner;
    Pruner m_pullPruner;
    std::vector<Member> m_members;
    Pushes m_solution;
};

} // namespace tilestride::solving
