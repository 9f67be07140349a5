#include "core/solve/platformer/space/state_table.h"

#include <utility>

namespace tilestride::solving {

StateTable::Entry StateTable::add(const CourseState& state, std::uint64_t hash, Move move) {
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    std::size_t slot = homeOf(tag);
    for (; m_slots[slot].mark != 0; slot = after(slot)) {
        if (m_slots[slot].tag == tag && (*this)[m_slots[slot].mark - 1] == state) {
            return {m_slots[slot].mark - 1, false};
        }
    }
    if (m_size % blockSize == 0) {
        m_blocks.emplace_back().reserve(blockSize);
    }
    m_blocks.back().push_back({state, move});
    m_slots[slot] = {tag, ++m_size};
    if (m_size > m_slots.size() / 2) {
        grow();
    }
    return {m_size - 1, true};
}

void StateTable::prepareFor([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
    __builtin_prefetch(&m_slots[homeOf(static_cast<std::uint32_t>(hash >> 32))]);
#endif
}

std::vector<Actions> StateTable::inputsTo(std::uint32_t number) const {
    std::vector<Actions> inputs;
    for (; number != 0; number = moveTo(number).from) {
        inputs.push_back(moveTo(number).held);
    }
    std::ranges::reverse(inputs);
    return inputs;
}

std::size_t StateTable::peakBytes() const {
    return (m_blocks.size() + 1) * blockSize * sizeof(Node) + 3 * m_slots.size() * sizeof(Slot);
}

void StateTable::grow() {
    for (const Slot& old : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
        if (old.mark != 0) {
            std::size_t slot = homeOf(old.tag);
            while (m_slots[slot].mark != 0) {
                slot = after(slot);
            }
            m_slots[slot] = old;
        }
    }
}

} // namespace tilestride::solving
