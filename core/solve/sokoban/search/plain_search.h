#pragma once

#include "core/solve/sokoban/search/search.h"

#include <queue>

namespace tilestride::solving {

/// Best-first search by single steps, nearest to the targets first.
class PlainSearch final : public Search {
public:
    PlainSearch(Pruner& pruner, const Budget& budget);

    bool advance() override;
    std::size_t bytes() const override {
        return Search::bytes() + 2 * m_open.size() * sizeof(Entry);
    }

private:
    /// The estimate, then the node.
    using Entry = std::pair<int, Node>;

    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
    /// The node being expanded, and its boxes that are still to be tried.
    Node m_node = 0;
    Squares m_boxesLeft;
    Position m_position;
    Floor m_floor;
};

} // namespace tilestride::solving
