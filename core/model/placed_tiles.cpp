#include "core/model/placed_tiles.h"

#include <algorithm>

namespace tilestride {

std::vector<PlacedTile> PlacedTiles::at(Point cell) const {
    std::vector<PlacedTile> pile;
    for (const CellGrid& depth : depths) {
        if (const std::uint32_t word = depth.at(cell); word != 0) {
            pile.push_back(palette()[word - 1]);
        }
    }
    return pile;
}

std::uint32_t PlacedTiles::encode(const PlacedTile& tile) {
    if (const auto known = m_palette->words.find(tile); known != m_palette->words.end()) {
        return known->second;
    }
    Palette& table = m_palette.edit();
    table.tiles.push_back(tile);
    return table.words[tile] = static_cast<std::uint32_t>(table.tiles.size());
}

bool operator==(const PlacedTiles& a, const PlacedTiles& b) {
    const std::size_t shared = std::min(a.palette().size(), b.palette().size());
    if (a.m_palette.sharesWith(b.m_palette) ||
        std::ranges::equal(std::span(a.palette()).first(shared),
                           std::span(b.palette()).first(shared))) {
        return a.depths == b.depths;
    }
    const auto sameTile = [&](std::uint32_t x, std::uint32_t y) {
        return x == 0 || y == 0 ? x == y : a.palette()[x - 1] == b.palette()[y - 1];
    };
    const auto sameChunk = [&](const CellGrid::Chunk& x, const CellGrid::Chunk& y) {
        return x.index == y.index && std::ranges::equal(*x.words, *y.words, sameTile);
    };
    return std::ranges::equal(a.depths, b.depths, [&](const CellGrid& x, const CellGrid& y) {
        return std::ranges::equal(x.chunks(), y.chunks(), sameChunk);
    });
}

} // namespace tilestride
