#include "core/solve/sokoban/pruning/corral_deadlock.h"

#include "core/solve/sokoban/space/position_tree.h"

namespace tilestride::solving {

CorralDeadlock::CorralDeadlock(const Maze& maze, const Distances& distances)
    : m_maze(maze),
      m_distances(distances),
      m_corral(maze),
      m_floor(maze),
      m_freeze(maze, distances) {}

bool CorralDeadlock::isDeadlock(const Floor& floor, Square player, Square moved) {
    const auto isDeadFrom = [&](Square seed) {
        if (!floor.isFenced(seed)) {
            return false;
        }
        m_corral.clear();
        m_corral.annex(floor, seed);
        for (int ring = 0; ring < 2; ++ring) {
            if (isCorralDead(player)) {
                return true;
            }
            annexNeighbours(floor);
        }
        return isCorralDead(player);
    };
    return std::ranges::any_of(m_maze.neighbours[moved], [&](Square next) {
        return floor.hasBox(next) ? std::ranges::any_of(m_maze.neighbours[next], isDeadFrom)
                                  : isDeadFrom(next);
    });
}

void CorralDeadlock::annexNeighbours(const Floor& floor) {
    const std::size_t count = m_corral.boxes().size();
    for (std::size_t i = 0; i < count; ++i) {
        for (const Square next : m_maze.neighbours[m_corral.boxes()[i]]) {
            m_corral.annex(floor, next);
        }
    }
}

bool CorralDeadlock::isCorralDead(Square player) {
    constexpr std::size_t mostBoxes = 12;
    constexpr std::size_t mostKnown = 500'000;
    if (m_corral.boxes().size() > mostBoxes) {
        return false;
    }
    if (m_known.size() > mostKnown) {
        m_known.clear();
    }
    Position start{m_corral.boxes(), player};
    start.player = m_floor.set(start);
    const auto [known, isNew] = m_known.try_emplace(hashOf(start.boxes, start.player));
    if (isNew) {
        std::ranges::sort(start.boxes);
        known->second = searchFails(start);
    }
    return known->second;
}

bool CorralDeadlock::searchFails(const Position& start) {
    constexpr std::size_t mostPositions = 100;
    const auto isGoal = [&](Square square) { return m_distances.from(square) == 0; };
    const auto isFenced = [&](Square square) { return m_floor.isFenced(square); };
    m_seen.clear();
    m_pending.assign(1, start);
    while (!m_pending.empty()) {
        const Position position = std::move(m_pending.back());
        m_pending.pop_back();
        if (m_freeze.isDeadlock(position.boxes) ||
            !m_seen.insert(hashOf(position.boxes, m_floor.set(position))).second) {
            continue;
        }
        if (std::ranges::all_of(position.boxes, isGoal) || m_seen.size() > mostPositions ||
            std::ranges::none_of(m_corral.inside(), isFenced)) {
            return false;
        }
        queuePushes(position);
    }
    return true;
}

void CorralDeadlock::queuePushes(const Position& position) {
    for (const Square box : position.boxes) {
        for (const Side side : allSides) {
            const BoxMove push = m_maze.step(Way::Push, box, side);
            if (!m_floor.allows(Way::Push, push) || m_distances.isDead(push.to)) {
                continue;
            }
            Position after = position;
            m_maze.play(after, push);
            if (!m_corral.contains(push.to)) {
                std::erase(after.boxes, push.to);
            }
            m_pending.push_back(std::move(after));
        }
    }
}

} // namespace tilestride::solving
