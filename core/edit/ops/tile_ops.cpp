#include "core/edit/ops/tile_ops.h"

#include "core/edit/ops/lattice_shapes.h"
#include "core/model/stagger.h"

namespace tilestride {

namespace {

/// The stamp's layers laid over each other, row by row, as words of `target`.
std::vector<std::uint32_t> stampWords(const Stamp& stamp, TileGrid& target) {
    const auto width = static_cast<std::size_t>(stamp.size.width);
    std::vector<std::uint32_t> words(width * stamp.size.height);
    for (const StampLayer& layer : stamp.layers) {
        std::vector<std::uint32_t> wordOfSlot(layer.tiles.palette().size());
        layer.tiles.words().forEach([&](Point at, std::uint32_t word) {
            if (Rect::at({}, stamp.size).contains(at)) {
                std::uint32_t& known = wordOfSlot[TileGrid::slotOf(word)];
                known = known != 0 ? known : target.encode({layer.tiles.decode(word).tile});
                words[at.y * width + at.x] = known | (word & Flips::mask);
            }
        });
    }
    return words;
}

} // namespace

TilePatch repeatStamp(const Stamp& stamp, const Region& cells, Point anchor,
                      const Lattice& lattice) {
    TilePatch patch;
    if (stamp.size.empty()) {
        return patch;
    }
    const std::vector<std::uint32_t> pattern = stampWords(stamp, patch.tiles);
    const auto width = static_cast<std::size_t>(stamp.size.width);
    const bool mayLean = isStaggered(lattice);
    std::vector<Span> holes;
    std::vector<std::uint32_t> row;
    for (const Span& span : cells.spans()) {
        const std::size_t first = floorMod(span.y - anchor.y, stamp.size.height) * width;
        std::size_t column = floorMod(span.left - anchor.x, stamp.size.width);
        row.resize(span.right - span.left);
        int x = span.left;
        for (std::uint32_t& word : row) {
            if (mayLean) {
                const Point at = placeInStamp(lattice, Rect::at(anchor, stamp.size), {x, span.y});
                word = pattern[at.y * width + at.x];
            } else {
                word = pattern[first + column];
            }
            if (word == 0 && !holes.empty() && holes.back().y == span.y &&
                holes.back().right == x) {
                ++holes.back().right;
            } else if (word == 0) {
                holes.push_back({span.y, x, x + 1});
            }
            column = column + 1 == width ? 0 : column + 1;
            ++x;
        }
        patch.tiles.words().writeRow({span.left, span.y}, row);
    }
    patch.cells = cells.subtracted(Region(std::move(holes)));
    return patch;
}

void applyPatch(Level& level, LayerId layer, const TilePatch& patch) {
    Layer* found = editLayer(level, layer);
    auto* target = found ? found->as<TileLayer>() : nullptr;
    if (!target) {
        return;
    }
    std::vector<std::uint32_t> wordOfSlot;
    for (const TileRef& tile : patch.tiles.palette()) {
        wordOfSlot.push_back(target->tiles.encode({tile}));
    }
    std::vector<std::uint32_t> row;
    for (const Span& span : patch.cells.spans()) {
        row.resize(span.right - span.left);
        patch.tiles.words().readRow({span.left, span.y}, row);
        for (std::uint32_t& word : row) {
            word = word == 0 ? 0 : wordOfSlot[TileGrid::slotOf(word)] | (word & Flips::mask);
        }
        target->tiles.words().writeRow({span.left, span.y}, row);
    }
}

Region cellsWhere(const CellGrid& grid, const Rect& area,
                  const std::function<bool(std::uint32_t word)>& matches) {
    std::vector<Span> spans;
    std::vector<std::uint32_t> row;
    for (const CellGrid::Chunk& chunk : grid.chunks()) {
        const Rect part = chunk.cells().intersected(area);
        row.resize(part.width);
        for (int y = part.y; y < part.bottom(); ++y) {
            grid.readRow({part.x, y}, row);
            for (int x = part.x; x < part.right(); ++x) {
                if (const std::uint32_t word = row[x - part.x]; word == 0 || !matches(word)) {
                    continue;
                }
                if (spans.empty() || spans.back().y != y || spans.back().right != x) {
                    spans.push_back({y, x, x});
                }
                ++spans.back().right;
            }
        }
    }
    return Region(std::move(spans));
}

Region occupiedCells(const CellGrid& grid, const Region& cells) {
    return cellsWhere(grid, cells.bounds(), [](std::uint32_t) { return true; }).intersected(cells);
}

} // namespace tilestride
