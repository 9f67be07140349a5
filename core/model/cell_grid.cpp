#include "core/model/cell_grid.h"

namespace tilestride {
namespace {

constexpr int chunkSide = CellGrid::chunkSide;

std::size_t offsetInChunk(Point cell) {
    return static_cast<std::size_t>(floorMod(cell.y, chunkSide)) * chunkSide +
           floorMod(cell.x, chunkSide);
}

bool allZero(std::span<const std::uint32_t> words) {
    return std::ranges::all_of(words, [](std::uint32_t word) { return word == 0; });
}

/// As `lower_bound`. A grid is mostly written from top to bottom, and its last row of chunks is
/// mostly whole, so the place is first guessed from the end.
auto placeOfChunk(const std::vector<CellGrid::Chunk>& chunks, Point index) {
    if (chunks.empty() || chunks.back().index < index) {
        return chunks.end();
    }
    if (const Point last = chunks.back().index; last.y == index.y) {
        const std::ptrdiff_t back = std::ptrdiff_t{last.x} - index.x + 1;
        if (back <= std::ssize(chunks) && (chunks.end() - back)->index == index) {
            return chunks.end() - back;
        }
    }
    return std::ranges::lower_bound(chunks, index, {}, &CellGrid::Chunk::index);
}

/// Cuts a row at chunk borders, and calls `visit(start, words)` for each piece.
template <class Word, class Visitor>
void forEachPiece(Point start, std::span<Word> words, const Visitor& visit) {
    while (!words.empty()) {
        const auto length =
            std::min<std::size_t>(words.size(), chunkSide - floorMod(start.x, chunkSide));
        visit(start, words.first(length));
        start.x += static_cast<int>(length);
        words = words.subspan(length);
    }
}

} // namespace

CellGrid CellGrid::fromChunks(std::vector<Chunk> chunks) {
    std::erase_if(chunks, [](const Chunk& chunk) { return allZero(*chunk.words); });
    std::ranges::sort(chunks, {}, &Chunk::index);
    CellGrid grid;
    grid.m_chunks.edit() = std::move(chunks);
    return grid;
}

std::vector<CellGrid::Chunk> CellGrid::takeChunks() {
    return std::exchange(m_chunks.edit(), {});
}

const CellGrid::Chunk* CellGrid::findChunk(Point index) const {
    const auto found = std::ranges::lower_bound(chunks(), index, {}, &Chunk::index);
    return found != chunks().end() && found->index == index ? &*found : nullptr;
}

std::uint32_t CellGrid::at(Point cell) const {
    const Chunk* chunk = findChunk(chunkIndexOf(cell));
    return chunk ? (*chunk->words)[offsetInChunk(cell)] : 0;
}

void CellGrid::set(Point cell, std::uint32_t word) {
    writeWithinChunk(cell, {&word, 1});
}

void CellGrid::readRow(Point start, std::span<std::uint32_t> words) const {
    // The chunks of a row lie side by side, so only the first is searched for.
    auto chunk = std::ranges::lower_bound(chunks(), chunkIndexOf(start), {}, &Chunk::index);
    forEachPiece(start, words, [&](Point cell, std::span<std::uint32_t> piece) {
        if (chunk != chunks().end() && chunk->index == chunkIndexOf(cell)) {
            std::copy_n(&(*chunk->words)[offsetInChunk(cell)], piece.size(), piece.begin());
            ++chunk;
        } else {
            std::ranges::fill(piece, 0);
        }
    });
}

void CellGrid::writeRow(Point start, std::span<const std::uint32_t> words) {
    forEachPiece(start, words, [this](Point cell, auto piece) { writeWithinChunk(cell, piece); });
}

void CellGrid::fill(const Region& region, std::uint32_t word) {
    std::vector<std::uint32_t> row;
    for (const Span& span : region.spans()) {
        row.resize(span.right - span.left, word);
        writeRow({span.left, span.y}, row);
    }
}

Rect CellGrid::bounds() const {
    Rect all;
    for (const Chunk& chunk : chunks()) {
        const Rect cells = chunk.cells();
        if (all.united(cells) == all) {
            continue;
        }
        int index = 0;
        for (const std::uint32_t word : *chunk.words) {
            if (word != 0) {
                all = all.united({cells.x + index % chunkSide, cells.y + index / chunkSide, 1, 1});
            }
            ++index;
        }
    }
    return all;
}

void CellGrid::writeWithinChunk(Point start, std::span<const std::uint32_t> words) {
    const Point index = chunkIndexOf(start);
    const std::size_t offset = offsetInChunk(start);
    const auto found = placeOfChunk(chunks(), index);
    const bool exists = found != chunks().end() && found->index == index;

    // Writing what is there already must not unshare the chunk: sharing is how change is found.
    if (exists ? std::equal(words.begin(), words.end(), &(*found->words)[offset])
               : allZero(words)) {
        return;
    }
    const auto position = found - chunks().begin();
    auto& list = m_chunks.edit();
    const auto chunk =
        exists ? list.begin() + position : list.insert(list.begin() + position, {index, {}});
    Words& stored = chunk->words.edit();
    std::ranges::copy(words, &stored[offset]);
    if (allZero(words) && allZero(stored)) {
        list.erase(chunk);
    }
}

} // namespace tilestride
