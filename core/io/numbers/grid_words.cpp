#include "core/io/numbers/grid_words.h"

#include "core/base/parallel.h"

namespace tilestride {
namespace {

/// Fewer cells are not worth a thread.
constexpr std::size_t manyCells = 1 << 16;

void fillRows(CellGrid& grid, const Rect& area, const CellSource& source) {
    const auto width = static_cast<std::size_t>(area.width);
    const std::vector<std::uint32_t> words = source.all();
    for (int y = 0; y < area.height; ++y) {
        grid.writeRow(area.origin() + Point{0, y}, std::span(words).subspan(y * width, width));
    }
}

/// The chunks for `band`, which is as wide as `area` and lies within one row of chunks.
std::vector<CellGrid::Chunk> chunksOfBand(const Rect& area, const Rect& band,
                                          const CellSource& source) {
    const auto width = static_cast<std::size_t>(area.width);
    std::vector<std::uint32_t> words(width * band.height);
    source.read(width * (band.y - area.y), words);
    std::vector<CellGrid::Chunk> chunks;
    for (CellGrid::Chunk chunk{CellGrid::chunkIndexOf(band.origin()), {}};
         chunk.cells().x < band.right(); ++chunk.index.x) {
        const Rect cells = chunk.cells();
        const Rect part = cells.intersected(band);
        CellGrid::Words cut{};
        for (int y = 0; y < band.height; ++y) {
            std::copy_n(&words[y * width + (part.x - band.x)], part.width,
                        &cut[(band.y + y - cells.y) * CellGrid::chunkSide + part.x - cells.x]);
        }
        if (cut != *chunk.words) {
            chunks.push_back({chunk.index, Cow(cut)});
        }
    }
    return chunks;
}

} // namespace

CellSource wordsOfArea(CellGrid grid, const Rect& area) {
    const auto width = static_cast<std::size_t>(area.width);
    return {
        width * area.height,
        [grid = std::move(grid), area, width](std::size_t first, std::span<std::uint32_t> words) {
            while (!words.empty()) {
                const Point cell{static_cast<int>(first % width), static_cast<int>(first / width)};
                const std::size_t length = std::min(words.size(), width - cell.x);
                grid.readRow(area.origin() + cell, words.first(length));
                words = words.subspan(length);
                first += length;
            }
        }};
}

void fillArea(CellGrid& grid, const Rect& area, const CellSource& words) {
    if (words.count == 0) {
        return;
    }
    if (words.count < manyCells || !grid.empty()) {
        fillRows(grid, area, words);
        return;
    }
    constexpr int side = CellGrid::chunkSide;
    const int firstBand = floorDiv(area.y, side);
    std::vector<std::vector<CellGrid::Chunk>> bands(floorDiv(area.bottom() - 1, side) - firstBand +
                                                    1);
    parallelFor(bands.size(), [&](std::size_t index) {
        const int top = (firstBand + static_cast<int>(index)) * side;
        bands[index] = chunksOfBand(area, area.intersected({area.x, top, area.width, side}), words);
    });
    std::vector<CellGrid::Chunk> chunks;
    for (auto& band : bands) {
        std::ranges::move(band, std::back_inserter(chunks));
    }
    grid = CellGrid::fromChunks(std::move(chunks));
}

} // namespace tilestride
