#pragma once

#include "core/base/cow.h"
#include "core/base/region.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tilestride {

/// An endless plane of 32-bit words, zero wherever nothing is stored. Copies share their chunks.
class CellGrid {
public:
    static constexpr int chunkSide = 32;
    /// Row by row.
    using Words = std::array<std::uint32_t, std::size_t{chunkSide} * chunkSide>;

    struct Chunk {
        /// In chunks, not cells.
        Point index;
        Cow<Words> words;

        Rect cells() const {
            return {index.x * chunkSide, index.y * chunkSide, chunkSide, chunkSide};
        }
        friend bool operator==(const Chunk&, const Chunk&) = default;
    };

    static constexpr Point chunkIndexOf(Point cell) {
        return {floorDiv(cell.x, chunkSide), floorDiv(cell.y, chunkSide)};
    }

    /// For work in bulk, which may then be done chunk by chunk on several threads. The chunks may
    /// come in any order, and be all zero; no two have the same index.
    static CellGrid fromChunks(std::vector<Chunk> chunks);
    /// Leaves the grid empty, so that chunks which no copy shares can be edited in place.
    std::vector<Chunk> takeChunks();

    std::uint32_t at(Point cell) const;
    void set(Point cell, std::uint32_t word);

    /// Rows are much faster than their cells one by one.
    void readRow(Point start, std::span<std::uint32_t> words) const;
    void writeRow(Point start, std::span<const std::uint32_t> words);
    void fill(const Region& region, std::uint32_t word);

    /// Row by row. None is all zero.
    const std::vector<Chunk>& chunks() const { return *m_chunks; }
    const Chunk* findChunk(Point index) const;
    bool empty() const { return chunks().empty(); }
    /// Of the cells that are not zero.
    Rect bounds() const;

    /// Calls `visit(cell, word)` for each cell that is not zero, chunk by chunk.
    template <class Visitor>
    void forEach(const Visitor& visit) const {
        for (const Chunk& chunk : chunks()) {
            const Point origin = chunk.cells().origin();
            int index = 0;
            for (const std::uint32_t word : *chunk.words) {
                if (word != 0) {
                    visit(origin + Point{index % chunkSide, index / chunkSide}, word);
                }
                ++index;
            }
        }
    }

    bool sharesWith(const CellGrid& other) const { return m_chunks.sharesWith(other.m_chunks); }
    friend bool operator==(const CellGrid&, const CellGrid&) = default;

private:
    void writeWithinChunk(Point start, std::span<const std::uint32_t> words);

    Cow<std::vector<Chunk>> m_chunks;
};

} // namespace tilestride
