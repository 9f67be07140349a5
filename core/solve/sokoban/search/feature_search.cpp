#include "core/solve/sokoban/search/feature_search.h"

namespace tilestride::solving {

namespace {

/// Each advisor suggests the best move that lessens its feature and undoes no packing.
constexpr std::array advisors{&Features::unpacked, &Features::regions, &Features::blockedDoors,
                              &Features::hotspots, &Features::outOfPlan};

} // namespace

FeatureSearch::FeatureSearch(Pruner& pruner, const Budget& budget, Exits exits)
    : Search(pruner, budget), m_exits(exits), m_floor(pruner.maze()), m_paths(pruner.maze()) {}

std::size_t FeatureSearch::bytes() const {
    return Search::bytes() + bytesOf(m_moves) + 2 * m_tasks * sizeof(Task);
}

FeatureSearch::CellKey FeatureSearch::cellOf(const Features& features) {
    // Better cells come later in a round, so that a gain is followed up at once.
    return {-features.unpacked, -features.outOfPlan, -features.regions, -features.blockedDoors};
}

void FeatureSearch::file(const CellKey& cell, const Task& task) {
    m_cells[cell].push(task);
    ++m_tasks;
}

bool FeatureSearch::advance() {
    if (!m_gauge) {
        m_gauge = std::make_unique<FeatureGauge>(maze(), way(),
                                                 packingOrder(maze(), way(), m_exits, budget()));
        m_floor.setBoxes(maze().origins(way()));
        m_paths.survey(m_floor);
        const Features features = m_gauge->measure(maze().origins(way()), m_paths.regions());
        for (Node node = 0; node < tree().size(); ++node) {
            file(cellOf(features), {0, features, node});
        }
    }
    if (m_cells.empty()) {
        return false;
    }
    auto cell = m_cells.upper_bound(m_lastCell);
    if (cell == m_cells.end()) {
        cell = m_cells.begin();
    }
    m_lastCell = cell->first;
    const Task task = cell->second.top();
    cell->second.pop();
    --m_tasks;
    if (cell->second.empty()) {
        m_cells.erase(cell);
    }
    tree().read(task.node, m_position);
    if (task.isExpanded) {
        tryNextMove(task, m_lastCell);
    } else {
        expand(task);
    }
    return true;
}

void FeatureSearch::expand(const Task& task) {
    const Features present = m_gauge->measure(m_position.boxes, task.features.regions);
    listCandidates();
    if (m_candidates.empty()) {
        return;
    }
    followAdvisors(task, present);
    const std::size_t first = m_moves.size();
    for (const Candidate& candidate : m_candidates) {
        m_moves.push_back({candidate.move, static_cast<std::uint16_t>(candidate.features.regions)});
    }
    file(cellOf(present),
         {task.weight + 1, m_candidates.front().features, task.node, true, first, m_moves.size()});
}

void FeatureSearch::listCandidates() {
    m_candidates.clear();
    m_floor.set(m_position);
    for (const Square box : pruner().boxesToMove(m_floor, m_position)) {
        for (const BoxPaths::Arrival& arrival : m_paths.ofBox(m_floor, way(), box)) {
            if (arrival.steps > 0 && !pruner().distances().isDead(arrival.square)) {
                const BoxMove move{box, arrival.square, arrival.side};
                m_candidates.push_back(
                    {m_gauge->after(move, m_paths.regionsWithBoxOn(move.to)), move});
            }
        }
    }
    std::ranges::sort(m_candidates, {}, &Candidate::features);
}

void FeatureSearch::followAdvisors(const Task& task, const Features& present) {
    constexpr int mostTries = 6;
    std::vector<const Candidate*> followed;
    for (const auto feature : advisors) {
        int tries = 0;
        for (const Candidate& candidate : m_candidates) {
            const Features& after = candidate.features;
            if (after.*feature >= present.*feature || after.unpacked > present.unpacked ||
                (feature != &Features::unpacked && after.regions > present.regions)) {
                continue;
            }
            if (std::ranges::count(followed, &candidate) > 0 || ++tries > mostTries) {
                break;
            }
            if (const auto child = admit(task.node, m_position, candidate.move)) {
                file(cellOf(after), {task.weight, after, child->node});
                followed.push_back(&candidate);
                break;
            }
        }
    }
}

void FeatureSearch::tryNextMove(Task task, const CellKey& cell) {
    m_gauge->measure(m_position.boxes, 0);
    if (const auto child = admit(task.node, m_position, m_moves[task.next].move)) {
        file(cellOf(task.features), {task.weight, task.features, child->node});
    }
    if (++task.next < task.end) {
        task.features = m_gauge->after(m_moves[task.next].move, m_moves[task.next].regions);
        file(cell, task);
    }
}

} // namespace tilestride::solving
