#include "core/edit/ops/tile_ops.h"

#include "core/edit/ops/lattice_shapes.h"
#include "core/model/stagger.h"

namespace tilestride {

namespace {

/// The stamp's layers laid over each other.
TileGrid flattenedStamp(const Stamp& stamp) {
    TileGrid tiles = stamp.layers.front().tiles;
    for (const StampLayer& layer : std::span(stamp.layers).subspan(1)) {
        layer.tiles.forEach([&](Point at, const Cell& cell) { tiles.set(at, cell); });
    }
    return tiles;
}

/// Fills `row` from the row of `pattern` that `start` is in, which begins again after `width`.
void readRepeating(const CellGrid& pattern, int width, Point start, std::span<std::uint32_t> row) {
    const std::size_t period = std::min<std::size_t>(width, row.size());
    const std::size_t head = std::min<std::size_t>(width - start.x, period);
    pattern.readRow(start, row.first(head));
    pattern.readRow({0, start.y}, row.subspan(head, period - head));
    for (std::size_t done = period; done < row.size(); done *= 2) {
        std::ranges::copy(row.first(std::min(done, row.size() - done)), &row[done]);
    }
}

/// Adds the runs of `row` that are not zero.
void addOccupiedRuns(std::span<const std::uint32_t> row, Point start, std::vector<Span>& runs) {
    const auto isOccupied = [](std::uint32_t word) { return word != 0; };
    const auto column = [&](auto place) { return start.x + static_cast<int>(place - row.begin()); };
    for (auto from = std::ranges::find_if(row, isOccupied); from != row.end();) {
        const auto to = std::find(from, row.end(), 0U);
        runs.push_back({start.y, column(from), column(to)});
        from = std::find_if(to, row.end(), isOccupied);
    }
}

} // namespace

TilePatch repeatStamp(const Stamp& stamp, const Region& cells, Point anchor,
                      const Lattice& lattice) {
    if (stamp.size.empty() || stamp.empty()) {
        return {};
    }
    // With the stamp's table of tiles, its words can be copied as they are.
    TileGrid tiles = flattenedStamp(stamp);
    const CellGrid pattern = std::exchange(tiles.words(), {});
    const Rect frame = Rect::at(anchor, stamp.size);
    std::vector<Span> covered;
    std::vector<std::uint32_t> row;
    for (const Span& span : cells.spans()) {
        const Point start{span.left, span.y};
        row.resize(span.right - span.left);
        if (isStaggered(lattice)) {
            std::ranges::generate(row, [&, x = start.x]() mutable {
                return pattern.at(placeInStamp(lattice, frame, {x++, start.y}));
            });
        } else {
            const Point place{floorMod(start.x - frame.x, frame.width),
                              floorMod(start.y - frame.y, frame.height)};
            readRepeating(pattern, frame.width, place, row);
        }
        addOccupiedRuns(row, start, covered);
        tiles.words().writeRow(start, row);
    }
    return {Region(std::move(covered)), std::move(tiles)};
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
