#include "core/solve/sokoban/space/position_tree.h"

#include "core/base/hash.h"

#include <algorithm>
#include <utility>

namespace tilestride::solving {

std::uint64_t hashOf(std::span<const Square> boxes, Square player) {
    std::uint64_t hash = mixHash(1, player);
    for (const Square box : boxes) {
        hash += mixHash(0, box);
    }
    return hash;
}

std::optional<PositionTree::Node> PositionTree::find(const Position& position,
                                                     std::uint64_t hash) const {
    const std::size_t mask = m_slots.size() - 1;
    for (std::size_t i = hash & mask; m_slots[i].node != noParent; i = (i + 1) & mask) {
        if (m_slots[i].hash != static_cast<std::uint32_t>(hash)) {
            continue;
        }
        const auto squares = squaresOf(m_slots[i].node);
        if (squares[0] == position.player &&
            std::ranges::equal(squares.subspan(1), position.boxes)) {
            return m_slots[i].node;
        }
    }
    return std::nullopt;
}

PositionTree::Node PositionTree::add(const Position& position, std::uint64_t hash, Node parent,
                                     const BoxMove& move) {
    if (size() * 2 >= m_slots.size()) {
        for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2))) {
            if (slot.node != noParent) {
                place(slot);
            }
        }
    }
    const auto node = static_cast<Node>(size());
    place({node, static_cast<std::uint32_t>(hash)});
    m_links.push_back({parent, move});
    m_squares.push_back(position.player);
    m_squares.insert(m_squares.end(), position.boxes.begin(), position.boxes.end());
    return node;
}

void PositionTree::read(Node node, Position& position) const {
    const auto squares = squaresOf(node);
    position.player = squares[0];
    position.boxes.assign(squares.begin() + 1, squares.end());
}

void PositionTree::place(const Slot& slot) {
    const std::size_t mask = m_slots.size() - 1;
    std::size_t i = slot.hash & mask;
    while (m_slots[i].node != noParent) {
        i = (i + 1) & mask;
    }
    m_slots[i] = slot;
}

} // namespace tilestride::solving
