#include "core/rules/region_parts.h"

#include "core/model/tile_grid.h"

#include <map>

namespace tilestride {

std::vector<RegionPart> partsOf(const Region& cells) {
    std::map<Point, RegionPart> parts;
    for (const Span& span : cells.spans()) {
        for (int left = span.left; left < span.right;) {
            const Point chunk = CellGrid::chunkIndexOf({left, span.y});
            const int right = std::min(span.right, (chunk.x + 1) * CellGrid::chunkSide);
            RegionPart& part = parts[chunk];
            part.spans.push_back({span.y, left, right});
            part.bounds = part.bounds.united({left, span.y, right - left, 1});
            left = right;
        }
    }
    std::vector<RegionPart> list;
    list.reserve(parts.size());
    for (auto& [chunk, part] : parts) {
        list.push_back(std::move(part));
    }
    return list;
}

Region chunkCells(const CellGrid& grid) {
    std::vector<Span> spans;
    for (const CellGrid::Chunk& chunk : grid.chunks()) {
        const Region cells(chunk.cells());
        spans.insert(spans.end(), cells.spans().begin(), cells.spans().end());
    }
    return Region(std::move(spans));
}

std::vector<std::uint32_t> wordsIn(const CellGrid& grid, const Rect& area) {
    std::vector<std::uint32_t> words(static_cast<std::size_t>(area.width) * area.height);
    for (Point row = area.origin(); row.y < area.bottom(); ++row.y) {
        grid.readRow(row, std::span(words).subspan(indexIn(area, row), area.width));
    }
    return words;
}

void writePart(CellGrid& grid, const RegionPart& part, std::span<const std::uint32_t> words) {
    static constexpr std::array<std::uint32_t, CellGrid::chunkSide> zeros{};
    if (words.empty() && !grid.findChunk(CellGrid::chunkIndexOf(part.bounds.origin()))) {
        return;
    }
    for (const Span& span : part.spans) {
        const Point start{span.left, span.y};
        const auto row = words.empty() ? zeros : words.subspan(indexIn(part.bounds, start));
        grid.writeRow(start, row.first(span.right - span.left));
    }
}

Region cellsThatDiffer(const CellGrid& a, const CellGrid& b) {
    std::vector<Span> spans;
    for (const Rect& chunk : changedChunks(a, b)) {
        const std::vector<std::uint32_t> first = wordsIn(a, chunk);
        const std::vector<std::uint32_t> second = wordsIn(b, chunk);
        Region(chunk).forEachCell([&](Point cell) {
            if (first[indexIn(chunk, cell)] == second[indexIn(chunk, cell)]) {
                return;
            }
            if (spans.empty() || spans.back().y != cell.y || spans.back().right != cell.x) {
                spans.push_back({cell.y, cell.x, cell.x});
            }
            ++spans.back().right;
        });
    }
    return Region(std::move(spans));
}

} // namespace tilestride
