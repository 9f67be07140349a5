#include "core/edit/ops/retile.h"

#include <optional>

namespace tilestride {

std::vector<TileRef> usedTiles(const TileGrid& tiles) {
    std::vector<TileRef> used;
    std::vector<bool> seen(tiles.palette().size());
    tiles.words().forEach([&](Point, std::uint32_t word) {
        if (const std::size_t slot = TileGrid::slotOf(word); !seen[slot]) {
            seen[slot] = true;
            used.push_back(tiles.palette()[slot]);
        }
    });
    return used;
}

TileGrid retiled(TileGrid tiles, const std::function<TileRef(const TileRef&)>& replacement) {
    TileGrid result;
    std::vector<std::optional<std::uint32_t>> wordOfSlot(tiles.palette().size());
    const auto replaced = [&](std::uint32_t word) {
        const std::size_t slot = TileGrid::slotOf(word);
        auto& known = wordOfSlot[slot];
        if (!known) {
            known = result.encode({replacement(tiles.palette()[slot])});
        }
        return *known == 0 ? 0 : *known | (word & Flips::mask);
    };
    std::vector<CellGrid::Chunk> chunks = tiles.words().takeChunks();
    for (CellGrid::Chunk& chunk : chunks) {
        for (std::uint32_t& word : chunk.words.edit()) {
            word = word == 0 ? 0 : replaced(word);
        }
    }
    result.words() = CellGrid::fromChunks(std::move(chunks));
    return result;
}

} // namespace tilestride
