#include "core/solve/sokoban/search/portfolio.h"

#include "core/solve/sokoban/search/feature_search.h"
#include "core/solve/sokoban/search/plain_search.h"

namespace tilestride::solving {

Portfolio::Portfolio(const Maze& maze, const Budget& budget)
    : m_budget(budget), m_pushPruner(maze, Way::Push), m_pullPruner(maze, Way::Pull) {
    // Beyond these sizes, a single turn would take too long.
    const bool suitsPulling = maze.bulk() <= 4'000'000;
    const bool suitsFeatures = maze.bulk() <= 200'000 && maze.size() <= 2500;

    const auto add = [&](std::unique_ptr<Search> search, double share) {
        m_members.push_back({std::move(search), share});
    };
    // With few boxes, trying everything is often quicker than planning.
    add(std::make_unique<PlainSearch>(m_pushPruner, budget), maze.goals.size() <= 12 ? 4 : 1);
    if (suitsPulling) {
        add(std::make_unique<PlainSearch>(m_pullPruner, budget), 1);
    }
    if (suitsFeatures) {
        add(std::make_unique<FeatureSearch>(m_pushPruner, budget, Exits::Single), 3);
        add(std::make_unique<FeatureSearch>(m_pushPruner, budget, Exits::Shared), 2);
        add(std::make_unique<FeatureSearch>(m_pullPruner, budget, Exits::Single), 1);
    }
    for (const Member& member : m_members) {
        for (const Member& other : m_members) {
            member.search->watchFor(*other.search);
        }
    }
}

Portfolio::Status Portfolio::takeTurn() {
    constexpr std::chrono::milliseconds turn{2};
    Member& member = *std::ranges::min_element(m_members, {}, &Member::charged);
    const Budget::Seconds start = m_budget.elapsed();
    Budget::Seconds taken{};
    for (; taken < turn; taken = m_budget.elapsed() - start) {
        const bool hasMore = member.search->advance();
        if (const auto& pushes = member.search->solution()) {
            m_solution = *pushes;
            return Status::Solved;
        }
        if (!hasMore) {
            return Status::Exhausted;
        }
    }
    member.charged += taken / member.share;
    return Status::Searching;
}

std::size_t Portfolio::positions() const {
    std::size_t count = 0;
    for (const Member& member : m_members) {
        count += member.search->positions();
    }
    return count;
}

std::size_t Portfolio::peakBytes() const {
    std::size_t total = m_pushPruner.bytes() + m_pullPruner.bytes();
    std::size_t largest = 0;
    for (const Member& member : m_members) {
        total += member.search->bytes();
        largest = std::max(largest, member.search->bytes());
    }
    return total + 2 * largest;
}

} // namespace tilestride::solving
