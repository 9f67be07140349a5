#include "core/model/tile_grid.h"

namespace tilestride {
namespace {

/// Whether a word that both grids can hold means the same in both.
bool slotsAgree(const TileGrid& a, const TileGrid& b) {
    const auto shorter = std::min(a.palette().size(), b.palette().size());
    return &a.palette() == &b.palette() ||
           std::ranges::equal(std::span(a.palette()).first(shorter),
                              std::span(b.palette()).first(shorter));
}

template <class Same>
std::vector<Rect> unlikeChunks(const CellGrid& before, const CellGrid& after, const Same& same) {
    std::vector<Rect> cells;
    auto old = before.chunks().begin();
    auto now = after.chunks().begin();
    const auto oldEnd = before.chunks().end();
    const auto nowEnd = after.chunks().end();
    while (old != oldEnd || now != nowEnd) {
        if (now == nowEnd || (old != oldEnd && old->index < now->index)) {
            cells.push_back((old++)->cells());
        } else if (old == oldEnd || now->index < old->index) {
            cells.push_back((now++)->cells());
        } else {
            if (!same(old->words, now->words)) {
                cells.push_back(now->cells());
            }
            ++old;
            ++now;
        }
    }
    return cells;
}

} // namespace

std::uint32_t TileGrid::encode(const Cell& value) {
    if (value.empty()) {
        return 0;
    }
    if (const auto known = m_palette->words.find(value.tile); known != m_palette->words.end()) {
        return known->second | value.flips.bits();
    }
    Palette& table = m_palette.edit();
    table.tiles.push_back(value.tile);
    const auto word = static_cast<std::uint32_t>(table.tiles.size());
    table.words.emplace(value.tile, word);
    return word | value.flips.bits();
}

Cell TileGrid::decode(std::uint32_t word) const {
    return word == 0 ? Cell{} : Cell{palette()[slotOf(word)], Flips::fromBits(word)};
}

bool operator==(const TileGrid& a, const TileGrid& b) {
    return changedChunks(a, b).empty();
}

std::vector<Rect> changedChunks(const CellGrid& before, const CellGrid& after) {
    if (before.sharesWith(after)) {
        return {};
    }
    return unlikeChunks(before, after, std::equal_to<>());
}

std::vector<Rect> changedChunks(const TileGrid& before, const TileGrid& after) {
    if (slotsAgree(before, after)) {
        return changedChunks(before.words(), after.words());
    }
    return unlikeChunks(before.words(), after.words(), [&](const auto& old, const auto& now) {
        return std::ranges::equal(*old, *now, [&](std::uint32_t oldWord, std::uint32_t nowWord) {
            return before.decode(oldWord) == after.decode(nowWord);
        });
    });
}

} // namespace tilestride
