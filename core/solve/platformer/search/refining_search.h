#pragma once

#include "core/solve/platformer/search/coarse_search.h"

#include <list>

namespace tilestride::solving {

/// Coarse searches that take turns. A finer one joins when the last runs dry or takes long.
class RefiningSearch {
public:
    RefiningSearch(const Stage& stage, std::span<const Box> exits);

    /// `Exhausted` proves nothing.
    SearchStatus takeTurn();

    /// Once it has won, the inputs are the win.
    const Gap& closestGap() const { return m_gap; }
    const std::vector<Actions>& closestInputs() const { return m_inputs; }
    std::size_t states() const;
    std::size_t peakBytes() const;

private:
    const Stage& m_stage;
    std::span<const Box> m_exits;
    DistanceField m_field;
    /// The one whose turn it is comes first.
    std::list<CoarseSearch> m_searches;
    std::size_t m_begun = 0;
    int m_turnsSinceBegun = 0;
    Gap m_gap;
    std::vector<Actions> m_inputs;
};

} // namespace tilestride::solving
