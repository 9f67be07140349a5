#pragma once

#include "core/solve/sokoban/search/features.h"
#include "core/solve/sokoban/search/packing_order.h"
#include "core/solve/sokoban/search/search.h"

#include <queue>

#include <map>
#include <memory>

namespace tilestride::solving {

/// Feature-space search (Shoham and Schaeffer, 2020). Positions fall into cells by their features,
/// and the cells take turns, so that progress of any kind is followed up. Within a cell, the move
/// tried is the one whose line has least often gone against the advisors.
class FeatureSearch final : public Search {
public:
    FeatureSearch(Pruner& pruner, const Budget& budget, Exits exits);

    bool advance() override;
    std::size_t bytes() const override;

private:
    struct Candidate {
        Features features;
        BoxMove move;
    };
    /// An admitted node to expand, or else the moves of one that are still to be tried.
    struct Task {
        int weight = 0;
        Features features;
        Node node = 0;
        bool isExpanded = false;
        /// Into `m_moves`.
        std::size_t next = 0;
        std::size_t end = 0;

        bool operator<(const Task& other) const {
            return std::tie(weight, features) > std::tie(other.weight, other.features);
        }
    };
    struct StoredMove {
        BoxMove move;
        std::uint16_t regions = 0;
    };
    using CellKey = std::array<int, 4>;

    static CellKey cellOf(const Features& features);
    void expand(const Task& task);
    void listCandidates();
    void followAdvisors(const Task& task, const Features& present);
    void tryNextMove(Task task, const CellKey& cell);
    void file(const CellKey& cell, const Task& task);

    Exits m_exits;
    /// Built on the first turn, so a level that is solved before then never pays for it.
    std::unique_ptr<FeatureGauge> m_gauge;
    std::map<CellKey, std::priority_queue<Task>> m_cells;
    std::size_t m_tasks = 0;
    CellKey m_lastCell{};
    std::vector<StoredMove> m_moves;
    std::vector<Candidate> m_candidates;
    Position m_position;
    Floor m_floor;
    BoxPaths m_paths;
};

} // namespace tilestride::solving
