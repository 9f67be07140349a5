#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace tilestride::solving {

/// Counts well-mixed hashes, in eight bytes each. Rarely, two hashes share a count.
class Tally {
public:
    /// Increments the hash's count, and returns the previous one.
    std::uint32_t count(std::uint64_t hash) {
        if (m_used >= m_slots.size() / 2) {
            for (const Slot& old : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
                if (old.count != 0) {
                    slotOf(old.tag) = old;
                }
            }
        }
        const auto tag = static_cast<std::uint32_t>(hash);
        Slot& slot = slotOf(tag);
        slot.tag = tag;
        m_used += slot.count == 0 ? 1 : 0;
        return slot.count++;
    }

    /// Includes what the next growth will take.
    std::size_t peakBytes() const { return 3 * m_slots.size() * sizeof(Slot); }

private:
    struct Slot {
        std::uint32_t tag = 0;
        std::uint32_t count = 0;
    };

    Slot& slotOf(std::uint32_t tag) {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t index = tag & mask;
        while (m_slots[index].count != 0 && m_slots[index].tag != tag) {
            index = (index + 1) & mask;
        }
        return m_slots[index];
    }

    std::vector<Slot> m_slots = std::vector<Slot>(1024);
    std::size_t m_used = 0;
};

} // namespace tilestride::solving
