#include "core/solve/platformer/survey/state_graph.h"

namespace tilestride::solving {

StateGraph::StateGraph(const CourseState& start) {
    m_states.add(start, {});
}

StateTable::Entry StateGraph::addMove(std::uint32_t from, const CourseState& to) {
    const StateTable::Entry entry = m_states.add(to, {.from = from});
    // The table itself keeps the first move into each state.
    if (entry.isNew) {
        m_firstArrival.push_back(none);
    } else if (entry.number != from) {
        m_arrivals.push_back({from, m_firstArrival[entry.number]});
        m_firstArrival[entry.number] = static_cast<std::uint32_t>(m_arrivals.size() - 1);
    }
    return entry;
}

std::size_t StateGraph::peakBytes() const {
    // The lists' heads as they grow, or with the work of `waysOut`.
    constexpr std::size_t perState = 4 * sizeof(std::uint32_t);
    return m_states.peakBytes() + size() * perState + m_arrivals.size() * sizeof(Arrival);
}

std::vector<bool> StateGraph::waysOut() const {
    std::vector<bool> leadsOut(size());
    std::vector<std::uint32_t> waiting;
    const auto mark = [&](std::uint32_t number) {
        if (!leadsOut[number]) {
            leadsOut[number] = true;
            waiting.push_back(number);
        }
    };
    for (std::uint32_t number = 0; number < size(); ++number) {
        if (m_states[number].fate != Fate::Alive) {
            mark(number);
        }
    }
    while (!waiting.empty()) {
        const std::uint32_t number = waiting.back();
        waiting.pop_back();
        mark(m_states.moveTo(number).from);
        for (std::uint32_t at = m_firstArrival[number]; at != none; at = m_arrivals[at].next) {
            mark(m_arrivals[at].from);
        }
    }
    return leadsOut;
}

} // namespace tilestride::solving
