#pragma once

#include "core/solve/platformer/space/state_table.h"

#include <deque>

namespace tilestride::solving {

/// States, and every move between them.
class StateGraph {
public:
    explicit StateGraph(const CourseState& start);

    StateTable::Entry addMove(std::uint32_t from, const CourseState& to);

    const CourseState& operator[](std::uint32_t number) const { return m_states[number]; }
    std::uint32_t size() const { return m_states.size(); }
    std::size_t peakBytes() const;

    /// For each state, whether moves lead from it to a win or a death.
    std::vector<bool> waysOut() const;

private:
    /// The moves into a state are a linked list.
    struct Arrival {
        std::uint32_t from = 0;
        std::uint32_t next = 0;
    };
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    StateTable m_states;
    std::vector<std::uint32_t> m_firstArrival{none};
    std::deque<Arrival> m_arrivals;
};

} // namespace tilestride::solving
