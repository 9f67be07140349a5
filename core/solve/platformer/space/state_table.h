#pragma once

#include "core/solve/platformer/space/course_space.h"

#include <vector>

namespace tilestride::solving {

/// The states that a search has seen, numbered from 0 in the order in which they came, each with
/// the move that first led to it.
class StateTable {
public:
    struct Move {
        std::uint32_t from = 0;
        Actions held;
    };
    struct Entry {
        std::uint32_t number = 0;
        bool isNew = false;
    };

    /// The first state is the start, and its move means nothing.
    Entry add(const CourseState& state, Move move) { return add(state, state.hash(), move); }
    Entry add(const CourseState& state, std::uint64_t hash, Move move);
    /// Begins to fetch the memory that adding a state with this hash will need.
    void prepareFor(std::uint64_t hash) const;

    const CourseState& operator[](std::uint32_t number) const { return nodeAt(number).state; }
    Move moveTo(std::uint32_t number) const { return nodeAt(number).move; }
    /// What is held in each move from the start.
    std::vector<Actions> inputsTo(std::uint32_t number) const;

    std::uint32_t size() const { return m_size; }
    /// Includes what the next growth will take.
    std::size_t peakBytes() const;

private:
    struct Node {
        CourseState state;
        Move move;
    };
    struct Slot {
        /// The top half of the hash.
        std::uint32_t tag = 0;
        /// The state's number plus one, or 0 in a free slot.
        std::uint32_t mark = 0;
    };
    static constexpr std::uint32_t blockSize = 1U << 14;

    const Node& nodeAt(std::uint32_t number) const {
        return m_blocks[number / blockSize][number % blockSize];
    }
    /// Keeps the order of tags, so that growing reads and writes memory in order.
    std::size_t homeOf(std::uint32_t tag) const { return (tag * m_slots.size()) >> 32; }
    std::size_t after(std::size_t slot) const { return (slot + 1) & (m_slots.size() - 1); }
    void grow();

    /// In blocks, so that growing never copies them.
    std::vector<std::vector<Node>> m_blocks;
    std::vector<Slot> m_slots = std::vector<Slot>(1024);
    std::uint32_t m_size = 0;
};

} // namespace tilestride::solving
