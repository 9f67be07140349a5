#include "core/io/game/array_spelling.h"

#include "core/base/limits.h"
#include "core/io/file/read_error.h"
#include "core/io/numbers/grid_words.h"
#include "core/io/numbers/translate_words.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

/// A rectangle of no more cells is always one array.
constexpr std::int64_t mostCellsUnchunked = 1'000'000;
/// A larger one is nearly empty if it is so many times the size of its chunks.
constexpr std::int64_t leastSaving = 16;

std::int64_t cellCountOf(const Rect& area) {
    return std::int64_t{area.width} * area.height;
}

Json objectAbout(const Rect& area) {
    Json object = Json::object();
    object.add("x", Json::integer(area.x));
    object.add("y", Json::integer(area.y));
    object.add("width", Json::integer(area.width));
    object.add("height", Json::integer(area.height));
    return object;
}

/// What each chunk uses of its square. Nothing, unless `area` is large and nearly empty.
std::optional<std::vector<Rect>> sparseParts(const CellGrid& grid, const Rect& area) {
    if (cellCountOf(area) <= mostCellsUnchunked) {
        return std::nullopt;
    }
    std::vector<Rect> parts;
    std::int64_t allowed = cellCountOf(area) / leastSaving;
    for (const CellGrid::Chunk& chunk : grid.chunks()) {
        parts.push_back(CellGrid::fromChunks({chunk}).bounds());
        allowed -= cellCountOf(parts.back());
        if (allowed < 0) {
            return std::nullopt;
        }
    }
    return parts;
}

/// `translate` is given each word that is not zero.
template <class Translate>
Json writeArray(const CellGrid& grid, const Rect& area, Translate translate) {
    const auto width = static_cast<std::size_t>(area.width);
    // Each cell takes at least a digit and a comma.
    if (width * area.height > limits::fileBytes / 2) {
        throw ReadError({}, fmt::format("a layer of {} x {} cells is too large for game JSON",
                                        area.width, area.height));
    }
    CellSource words = wordsOfArea(grid, area);
    words.read = [stored = std::move(words.read), translate = std::move(translate)](
                     std::size_t first, std::span<std::uint32_t> some) {
        stored(first, some);
        for (std::uint32_t& word : some) {
            word = word == 0 ? 0 : translate(word);
        }
    };
    Json object = objectAbout(area);
    object.add("data", {Json::LazyWords{std::move(words), width}});
    return object;
}

template <class Translate>
Json writeCells(const CellGrid& grid, Size levelSize, bool unbounded, const Translate& translate) {
    const Rect area = Rect::at({}, levelSize).united(grid.bounds());
    const auto parts = unbounded ? sparseParts(grid, area) : std::nullopt;
    if (!parts) {
        return writeArray(grid, area, translate);
    }
    Json chunks{Json::Array{}};
    for (const Rect& part : *parts) {
        chunks.items().push_back(writeArray(grid, part, translate));
        chunks.items().back().oneLine = true;
    }
    Json object = objectAbout(area);
    object.add("chunks", std::move(chunks));
    return object;
}

void readArray(const JsonCursor& json, CellGrid& grid) {
    constexpr int reach = limits::cellCoordinate;
    const auto number = [&](std::string_view key, int least, int most) {
        return static_cast<int>(json.member(key).integer(least, most));
    };
    const Point origin{number("x", -reach, reach), number("y", -reach, reach)};
    const auto width = static_cast<std::size_t>(number("width", 0, reach + 1 - origin.x));
    const int height = number("height", 0, reach + 1 - origin.y);
    const JsonCursor data = json.member("data");
    const CellSource words = data.words();
    if (words.count != width * height) {
        data.fail(fmt::format("it has {} cells, but {} x {} makes {}", words.count, width, height,
                              width * height));
    }
    fillArea(grid, {origin.x, origin.y, static_cast<int>(width), height}, words);
}

void readCells(const JsonCursor& json, CellGrid& grid) {
    if (const auto chunks = json.find("chunks")) {
        chunks->forEachItem([&](const JsonCursor& chunk) { readArray(chunk, grid); });
    } else {
        readArray(json, grid);
    }
}

} // namespace

Json ArraySpelling::write(const TileGrid& tiles) const {
    // Shared, as every chunk takes a copy of the translation.
    const auto numbers = std::make_shared<std::vector<std::uint32_t>>();
    for (const TileRef& tile : tiles.palette()) {
        numbers->push_back(m_numbers->numberOf(tile));
    }
    return writeCells(tiles.words(), m_levelSize, m_unbounded, [numbers](std::uint32_t word) {
        return (*numbers)[TileGrid::slotOf(word)] | (word & Flips::mask);
    });
}

Json ArraySpelling::write(const CellGrid& values) const {
    return writeCells(values, m_levelSize, m_unbounded, std::identity());
}

void ArraySpelling::read(const JsonCursor& json, TileGrid& tiles) const {
    CellGrid numbers;
    readCells(json, numbers);
    tiles.words() = translateWords(std::move(numbers), [&](std::uint32_t number) {
        return tiles.encode({m_numbers->tileOf(number), {}});
    });
}

void ArraySpelling::read(const JsonCursor& json, CellGrid& values) const {
    readCells(json, values);
}

} // namespace tilestride
