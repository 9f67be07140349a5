#pragma once

#include "core/model/cell.h"
#include "core/model/cell_grid.h"

#include <map>

namespace tilestride {

/// An endless plane of tiles. A stored word is four flip bits and a slot in the grid's own table
/// of tiles, so a cell takes 32 bits however many tilesheets there are, and however large.
class TileGrid {
public:
    Cell at(Point cell) const { return decode(m_words.at(cell)); }
    void set(Point cell, const Cell& value) { m_words.set(cell, encode(value)); }
    void fill(const Region& region, const Cell& value) { m_words.fill(region, encode(value)); }

    bool empty() const { return m_words.empty(); }
    Rect bounds() const { return m_words.bounds(); }

    /// Calls `visit(position, cell)` for each cell that is not empty.
    template <class Visitor>
    void forEach(const Visitor& visit) const {
        m_words.forEach([&](Point cell, std::uint32_t word) { visit(cell, decode(word)); });
    }

    /// For work in bulk. Only words that this grid's `encode` gave may be written.
    const CellGrid& words() const { return m_words; }
    CellGrid& words() { return m_words; }
    std::uint32_t encode(const Cell& value);
    Cell decode(std::uint32_t word) const;
    /// The tile of a word that is not zero is `palette()[slotOf(word)]`. The table only grows, so
    /// it may list tiles that are no longer used.
    const std::vector<TileRef>& palette() const { return m_palette->tiles; }
    static constexpr std::size_t slotOf(std::uint32_t word) { return (word & ~Flips::mask) - 1; }

    /// Equal grids show the same tiles, whichever slots they use for them.
    friend bool operator==(const TileGrid& a, const TileGrid& b);

private:
    struct Palette {
        std::vector<TileRef> tiles;
        std::map<TileRef, std::uint32_t> words;
    };

    CellGrid m_words;
    Cow<Palette> m_palette;
};

/// The cells of each chunk that may differ between two versions of a grid.
std::vector<Rect> changedChunks(const CellGrid& before, const CellGrid& after);
std::vector<Rect> changedChunks(const TileGrid& before, const TileGrid& after);

} // namespace tilestride
