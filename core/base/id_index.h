#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace tilestride {

/// A hash index from id to position in a list. It stores only positions, so every call takes the
/// list.
class IdIndex {
public:
    template <class Entry, class Id>
    std::optional<std::size_t> find(const std::vector<Entry>& list, Id id) const {
        if (m_slots.empty()) {
            for (std::size_t index = 0; index < list.size(); ++index) {
                if (list[index].id == id) {
                    return index;
                }
            }
            return std::nullopt;
        }
        const std::uint32_t found = m_slots[slotOf(list, id)];
        return found != vacant ? std::optional<std::size_t>(found) : std::nullopt;
    }

    /// After any change to the list.
    template <class Entry>
    void rebuild(const std::vector<Entry>& list) {
        m_slots.assign(list.size() > shortList ? std::bit_ceil(list.size() * 2) : 0, vacant);
        for (std::size_t index = 0; index < list.size() && !m_slots.empty(); ++index) {
            enter(list, index);
        }
    }

    /// Much cheaper, if all that changed is one more entry at the end.
    template <class Entry>
    void addLast(const std::vector<Entry>& list) {
        if (list.size() * 2 > m_slots.size()) {
            rebuild(list);
        } else {
            enter(list, list.size() - 1);
        }
    }

private:
    /// Up to this length, looking at every entry is as fast.
    static constexpr std::size_t shortList = 16;
    static constexpr std::uint32_t vacant = 0xffff'ffff;

    /// The slot that has this id, or else the vacant one where it belongs.
    template <class Entry, class Id>
    std::size_t slotOf(const std::vector<Entry>& list, Id id) const {
        const std::size_t mask = m_slots.size() - 1;
        // Imported ids may be consecutive; multiplying by 2^64 / phi spreads them.
        auto slot = static_cast<std::size_t>(id.value * 0x9e37'79b9'7f4a'7c15 >> 32) & mask;
        while (m_slots[slot] != vacant && list[m_slots[slot]].id != id) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    template <class Entry>
    void enter(const std::vector<Entry>& list, std::size_t index) {
        if (std::uint32_t& slot = m_slots[slotOf(list, list[index].id)]; slot == vacant) {
            slot = static_cast<std::uint32_t>(index);
        }
    }

    std::vector<std::uint32_t> m_slots;
};

} // namespace tilestride
