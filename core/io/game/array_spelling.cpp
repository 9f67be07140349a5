#include "core/io/game/array_spelling.h"

#include "core/base/limits.h"
#include "core/io/file/read_error.h"

#include <fmt/core.h>

#include <unordered_map>

namespace tilestride {
namespace {

/// `translate` is given each word that is not zero, here and in `readArray`.
template <class Translate>
Json writeArray(const CellGrid& grid, Size levelSize, const Translate& translate) {
    const Rect area = Rect::at({}, levelSize).united(grid.bounds());
    const auto width = static_cast<std::size_t>(area.width);
    // Each cell takes at least a digit and a comma.
    if (width * area.height > limits::fileBytes / 2) {
        throw ReadError({}, fmt::format("a layer of {} x {} cells is too large for game JSON",
                                        area.width, area.height));
    }
    std::vector<std::uint32_t> words(width * area.height);
    for (int y = 0; y < area.height; ++y) {
        grid.readRow({area.x, area.y + y}, std::span(words).subspan(y * width, width));
    }
    for (std::uint32_t& word : words) {
        word = word == 0 ? 0 : translate(word);
    }
    Json object = Json::object();
    object.add("x", Json::integer(area.x));
    object.add("y", Json::integer(area.y));
    object.add("width", Json::integer(area.width));
    object.add("height", Json::integer(area.height));
    object.add("data", {Json::Words{std::move(words), width}});
    return object;
}

template <class Translate>
void readArray(const JsonCursor& json, CellGrid& grid, const Translate& translate) {
    constexpr int reach = limits::cellCoordinate;
    const auto number = [&](std::string_view key, int least, int most) {
        return static_cast<int>(json.member(key).integer(least, most));
    };
    const Point origin{number("x", -reach, reach), number("y", -reach, reach)};
    const auto width = static_cast<std::size_t>(number("width", 0, reach + 1 - origin.x));
    const int height = number("height", 0, reach + 1 - origin.y);
    const JsonCursor data = json.member("data");
    const auto words = data.words();
    if (words.size() != width * height) {
        data.fail(fmt::format("it has {} cells, but {} x {} makes {}", words.size(), width, height,
                              width * height));
    }
    std::vector<std::uint32_t> row(std::min(width, words.size()));
    for (int y = 0; y < height && width > 0; ++y) {
        std::ranges::transform(words.subspan(y * width, width), row.begin(),
                               [&](std::uint32_t word) { return word == 0 ? 0 : translate(word); });
        grid.writeRow(origin + Point{0, y}, row);
    }
}

} // namespace

Json ArraySpelling::write(const TileGrid& tiles) const {
    std::vector<std::uint32_t> numbers;
    for (const TileRef& tile : tiles.palette()) {
        numbers.push_back(m_numbers->numberOf(tile));
    }
    return writeArray(tiles.words(), m_levelSize, [&](std::uint32_t word) {
        return numbers[TileGrid::slotOf(word)] | (word & Flips::mask);
    });
}

Json ArraySpelling::write(const CellGrid& values) const {
    return writeArray(values, m_levelSize, std::identity());
}

void ArraySpelling::read(const JsonCursor& json, TileGrid& tiles) const {
    std::unordered_map<std::uint32_t, std::uint32_t> known;
    readArray(json, tiles.words(), [&](std::uint32_t word) {
        const auto [entry, isNew] = known.try_emplace(word, 0);
        if (const std::uint32_t number = word & ~Flips::mask; isNew && number != 0) {
            entry->second = tiles.encode({m_numbers->tileOf(number), Flips::fromBits(word)});
        }
        return entry->second;
    });
}

void ArraySpelling::read(const JsonCursor& json, CellGrid& values) const {
    readArray(json, values, std::identity());
}

} // namespace tilestride
