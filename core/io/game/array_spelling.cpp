#include "core/io/game/array_spelling.h"

#include "core/base/limits.h"
#include "core/io/file/read_error.h"
#include "core/io/numbers/grid_words.h"
#include "core/io/numbers/translate_words.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

/// `translate` is given each word that is not zero.
template <class Translate>
Json writeArray(const CellGrid& grid, Size levelSize, Translate translate) {
    const Rect area = Rect::at({}, levelSize).united(grid.bounds());
    const auto width = static_cast<std::size_t>(area.width);
    // Each cell takes at least a digit and a comma.
    if (width * area.height > limits::fileBytes / 2) {
        throw ReadError({}, fmt::format("a layer of {} x {} cells is too large for game JSON",
                                        area.width, area.height));
    }
    WordSource words = wordsOfArea(grid, area);
    words.read = [stored = std::move(words.read), translate = std::move(translate)](
                     std::size_t first, std::span<std::uint32_t> some) {
        stored(first, some);
        for (std::uint32_t& word : some) {
            word = word == 0 ? 0 : translate(word);
        }
    };
    Json object = Json::object();
    object.add("x", Json::integer(area.x));
    object.add("y", Json::integer(area.y));
    object.add("width", Json::integer(area.width));
    object.add("height", Json::integer(area.height));
    object.add("data", {Json::LazyWords{std::move(words), width}});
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
    const WordSource words = data.words();
    if (words.count != width * height) {
        data.fail(fmt::format("it has {} cells, but {} x {} makes {}", words.count, width, height,
                              width * height));
    }
    fillArea(grid, {origin.x, origin.y, static_cast<int>(width), height}, words);
}

} // namespace

Json ArraySpelling::write(const TileGrid& tiles) const {
    std::vector<std::uint32_t> numbers;
    for (const TileRef& tile : tiles.palette()) {
        numbers.push_back(m_numbers->numberOf(tile));
    }
    return writeArray(tiles.words(), m_levelSize,
                      [numbers = std::move(numbers)](std::uint32_t word) {
                          return numbers[TileGrid::slotOf(word)] | (word & Flips::mask);
                      });
}

Json ArraySpelling::write(const CellGrid& values) const {
    return writeArray(values, m_levelSize, std::identity());
}

void ArraySpelling::read(const JsonCursor& json, TileGrid& tiles) const {
    CellGrid numbers;
    readArray(json, numbers);
    tiles.words() = translateWords(std::move(numbers), [&](std::uint32_t number) {
        return tiles.encode({m_numbers->tileOf(number), {}});
    });
}

void ArraySpelling::read(const JsonCursor& json, CellGrid& values) const {
    readArray(json, values);
}

} // namespace tilestride
