#include "core/io/native/row_spelling.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/file/read_error.h"

#include <unordered_map>

namespace tilestride {
namespace {

/// Short, so that the memory a file takes follows its size.
constexpr int longestRun = 64;
/// From the highest flip bit down.
constexpr std::string_view flipLetters = "hvdx";
constexpr std::size_t chunksInShare = 64;

struct CellRun {
    int x = 0;
    int length = 0;
    std::uint32_t word = 0;
};

bool isCellCoordinate(int value) {
    return value >= -limits::cellCoordinate && value <= limits::cellCoordinate;
}

std::string tooFarOut() {
    return "cells lie further out than the limit of " + std::to_string(limits::cellCoordinate);
}

using Band = std::span<const CellGrid::Chunk>;

/// The rows of chunks.
std::vector<Band> bandsOf(const CellGrid& grid) {
    std::vector<Band> bands;
    for (Band rest = grid.chunks(); !rest.empty(); rest = rest.subspan(bands.back().size())) {
        const auto isBelow = [&](const auto& chunk) { return chunk.index.y != rest[0].index.y; };
        bands.emplace_back(rest.begin(), std::ranges::find_if(rest, isBelow));
    }
    return bands;
}

/// Calls `visit(run)` from left to right. `line` counts from the top of the band.
template <class Visitor>
void forEachRun(Band band, std::size_t line, const Visitor& visit) {
    CellRun run;
    for (const CellGrid::Chunk& chunk : band) {
        int x = chunk.cells().x;
        for (const std::uint32_t word :
             std::span(*chunk.words).subspan(line * CellGrid::chunkSide, CellGrid::chunkSide)) {
            if (run.word == word && run.x + run.length == x && run.length < longestRun) {
                ++run.length;
            } else if (word != 0) {
                if (run.word != 0) {
                    visit(run);
                }
                run = {x, 1, word};
            }
            ++x;
        }
    }
    if (run.word != 0) {
        visit(run);
    }
}

/// `spell(word, text)` appends a word. Each row has a fresh copy of it.
template <class Speller>
std::string rowText(Band band, int line, Speller spell) {
    const int y = band[0].cells().y + line;
    std::string text;
    int x = 0;
    forEachRun(band, line, [&](const CellRun& run) {
        if (run.x != x) {
            ((text += '@') += std::to_string(run.x)) += ' ';
        }
        spell(run.word, text);
        if (run.length > 1) {
            (text += '*') += std::to_string(run.length);
        }
        text += ' ';
        x = run.x + run.length;
        if (!isCellCoordinate(run.x) || !isCellCoordinate(x - 1) || !isCellCoordinate(y)) {
            throw ReadError({}, tooFarOut());
        }
    });
    return text.substr(0, text.size() - 1);
}

template <class Speller>
Json writeRows(const CellGrid& grid, const Speller& spell) {
    const std::vector<Band> bands = bandsOf(grid);
    std::vector<std::array<std::string, CellGrid::chunkSide>> texts(bands.size());
    // A small layer is one share, and so starts no thread.
    const std::size_t shares = std::min(bands.size(), grid.chunks().size() / chunksInShare + 1);
    parallelFor(shares, [&](std::size_t share) {
        for (std::size_t band = share; band < bands.size(); band += shares) {
            for (int line = 0; line < CellGrid::chunkSide; ++line) {
                texts[band][line] = rowText(bands[band], line, spell);
            }
        }
    });
    Json rows = Json::object();
    for (std::size_t band = 0; band < bands.size(); ++band) {
        int y = bands[band][0].cells().y;
        for (std::string& text : texts[band]) {
            if (!text.empty()) {
                rows.add(std::to_string(y), {std::move(text)});
            }
            ++y;
        }
    }
    rows.endTable();
    return rows;
}

/// Takes what comes before the first `separator` off `text`, and the separator too.
std::string_view takeUntil(char separator, std::string_view& text) {
    std::size_t length = 0;
    while (length < text.size() && text[length] != separator) {
        ++length;
    }
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(std::min(length + 1, text.size()));
    return taken;
}

/// `parseWord` gives nothing for a bad token, and 0 for one that fills no cell.
template <class ParseWord>
void readRow(const JsonCursor& row, CellGrid& grid, const ParseWord& parseWord) {
    const auto y = parseInteger<int>(row.key());
    if (!y) {
        row.fail("expected the number of a row");
    }
    if (!isCellCoordinate(*y)) {
        row.fail(tooFarOut());
    }
    Point start{0, *y};
    std::vector<std::uint32_t> words;
    std::string_view rest = row.text();
    while (!rest.empty()) {
        const std::string_view token = takeUntil(' ', rest);
        const auto need = [&](auto value) {
            if (!value) {
                row.fail(quotedJson(token.substr(0, 40)) + " is not a cell or a run of cells");
            }
            return *value;
        };
        if (token.starts_with('@')) {
            grid.writeRow(start, words);
            words.clear();
            start.x = need(parseInteger<int>(token.substr(1)));
        } else if (!token.empty()) {
            std::string_view count = token;
            const std::string_view cell = takeUntil('*', count);
            const int length = cell.size() == token.size() ? 1 : need(parseInteger<int>(count));
            if (length < 1 || length > longestRun) {
                row.fail("a run holds 1 to " + std::to_string(longestRun) + " cells");
            }
            if (const std::uint32_t word = need(parseWord(cell))) {
                std::fill_n(std::back_inserter(words), length, word);
            }
        }
        if (!isCellCoordinate(start.x) ||
            start.x + std::ssize(words) - 1 > limits::cellCoordinate) {
            row.fail(tooFarOut());
        }
    }
    grid.writeRow(start, words);
}

std::optional<Cell> parseTileToken(std::string_view token, SheetId sheet) {
    std::uint32_t flips = 0;
    while (!token.empty() && flipLetters.find(token.back()) != std::string_view::npos) {
        flips |= 0x8000'0000U >> flipLetters.find(token.back());
        token.remove_suffix(1);
    }
    const auto comma = token.find(',');
    const auto column = parseInteger<int>(token.substr(0, comma));
    const auto row = parseInteger<int>(token.substr(comma + 1));
    const auto fits = [](int part) { return std::abs(1.0 * part) <= limits::pixelCoordinate; };
    if (!sheet || comma == std::string_view::npos || !column || !row || !fits(*column) ||
        !fits(*row)) {
        return std::nullopt;
    }
    return Cell{{sheet, {*column, *row}}, Flips::fromBits(flips)};
}

/// A layer spells the same few tiles over and over, so the word for each is worked out once.
class TileTokens {
public:
    explicit TileTokens(TileGrid& tiles) : m_tiles(&tiles) {}

    std::optional<std::uint32_t> wordOf(std::string_view token, SheetId sheet) {
        // Up to seven letters and their number make one key.
        std::uint64_t key = token.size();
        for (const unsigned char letter : token) {
            key = key << 8 | letter;
        }
        constexpr std::uint64_t scatter = 0x9e37'79b9'7f4a'7c15;
        Known& known = m_known[key * scatter >> (64 - slotBits)];
        if (token.size() >= sizeof key || token.empty() || known.key != key ||
            known.sheet != sheet) {
            const auto cell = parseTileToken(token, sheet);
            if (!cell) {
                return std::nullopt;
            }
            known = {token.size() < sizeof key ? key : 0, sheet, m_tiles->encode(*cell)};
        }
        return known.word;
    }

private:
    struct Known {
        std::uint64_t key = 0;
        SheetId sheet;
        std::uint32_t word = 0;
    };
    static constexpr int slotBits = 11;

    TileGrid* m_tiles;
    std::array<Known, 1 << slotBits> m_known{};
};

std::string pairText(Point pair) {
    return std::to_string(pair.x) + ',' + std::to_string(pair.y);
}

void appendFlips(std::uint32_t word, std::string& text) {
    for (std::size_t flip = 0; flip < flipLetters.size(); ++flip) {
        if ((word & 0x8000'0000U >> flip) != 0) {
            text += flipLetters[flip];
        }
    }
}

/// A row names a sheet only where it changes.
void appendSheet(SheetId sheet, SheetId& last, std::string& text) {
    if (sheet && sheet != last) {
        last = sheet;
        text += '#' + sheet.toString() + ' ';
    }
}

/// `wordOf(token, sheet)` is as the `parseWord` of `readRow`.
template <class WordOf>
void readRowsOfTiles(const JsonCursor& json, CellGrid& grid, const WordOf& wordOf) {
    json.forEachInTable([&](const JsonCursor& row) {
        SheetId sheet;
        readRow(row, grid, [&](std::string_view token) -> std::optional<std::uint32_t> {
            if (token.starts_with('#')) {
                sheet = SheetId::parse(token.substr(1)).value_or(SheetId{});
                return sheet ? std::optional(0U) : std::nullopt;
            }
            return wordOf(token, sheet);
        });
    });
}

std::string placedToken(const PlacedTile& tile) {
    std::string text = std::to_string(tile.rule) + ':' +
                       (tile.prefab ? '=' + tile.prefab.toString() : pairText(tile.cell.tile.key));
    appendFlips(tile.cell.flips.bits(), text);
    if (tile.offset != Point{} || tile.opacity != PlacedTile::opaque) {
        text += ':' + pairText(tile.offset);
    }
    return tile.opacity == PlacedTile::opaque ? text : text + ':' + std::to_string(tile.opacity);
}

std::optional<PlacedTile> parsePlacedToken(std::string_view token, SheetId sheet) {
    const auto rule = parseInteger<int>(takeUntil(':', token));
    const std::string_view what = takeUntil(':', token);
    const PrefabId prefab =
        what.starts_with('=') ? PrefabId::parse(what.substr(1)).value_or(PrefabId{}) : PrefabId{};
    const auto cell = prefab ? Cell{} : parseTileToken(what, sheet);
    std::string_view pair = token.empty() ? "0,0" : takeUntil(':', token);
    const auto x = parseInteger<int>(takeUntil(',', pair));
    const auto y = parseInteger<int>(pair);
    const auto opacity = token.empty() ? PlacedTile::opaque : parseInteger<int>(token);
    if (!rule || !cell || !x || !y || !opacity || *opacity < 0 || *opacity > PlacedTile::opaque ||
        !Rect{}.grown(PlacedTile::mostOffset + 1).contains(Point{*x, *y})) {
        return std::nullopt;
    }
    return PlacedTile{*rule, *cell, prefab, {*x, *y}, *opacity};
}

} // namespace

Json RowSpelling::write(const TileGrid& tiles) const {
    std::vector<std::string> keys;
    for (const TileRef& tile : tiles.palette()) {
        keys.push_back(pairText(tile.key));
    }
    return writeRows(tiles.words(),
                     [&, sheet = SheetId{}](std::uint32_t word, std::string& text) mutable {
                         const std::size_t slot = TileGrid::slotOf(word);
                         appendSheet(tiles.palette()[slot].sheet, sheet, text);
                         text += keys[slot];
                         appendFlips(word, text);
                     });
}

Json RowSpelling::write(const PlacedTiles& placed) const {
    std::vector<std::string> tokens(placed.palette().size());
    std::ranges::transform(placed.palette(), tokens.begin(), placedToken);
    Json depths{Json::Array{}};
    for (const CellGrid& depth : placed.depths) {
        depths.items().push_back(
            writeRows(depth, [&, sheet = SheetId{}](std::uint32_t word, std::string& text) mutable {
                appendSheet(placed.palette()[word - 1].cell.tile.sheet, sheet, text);
                text += tokens[word - 1];
            }));
    }
    return depths;
}

Json RowSpelling::write(const CellGrid& values) const {
    return writeRows(values,
                     [](std::uint32_t word, std::string& text) { text += std::to_string(word); });
}

void RowSpelling::read(const JsonCursor& json, TileGrid& tiles) const {
    TileTokens tokens(tiles);
    readRowsOfTiles(json, tiles.words(), [&](std::string_view token, SheetId sheet) {
        return tokens.wordOf(token, sheet);
    });
}

void RowSpelling::read(const JsonCursor& json, PlacedTiles& placed) const {
    std::map<SheetId, std::unordered_map<std::string, std::uint32_t>> known;
    const auto wordOf = [&](std::string_view token, SheetId sheet) {
        std::uint32_t& word = known[sheet][std::string(token)];
        if (const auto tile = word == 0 ? parsePlacedToken(token, sheet) : std::nullopt) {
            word = placed.encode(*tile);
        }
        return word != 0 ? std::optional(word) : std::nullopt;
    };
    json.forEachItem([&](const JsonCursor& rows) {
        if (placed.depths.size() == PlacedTiles::mostDepth) {
            rows.fail("at most " + std::to_string(PlacedTiles::mostDepth) + " tiles lie on a cell");
        }
        readRowsOfTiles(rows, placed.depths.emplace_back(), wordOf);
    });
    std::erase(placed.depths, CellGrid());
}

void RowSpelling::read(const JsonCursor& json, CellGrid& values) const {
    json.forEachInTable([&](const JsonCursor& row) {
        readRow(row, values, [](std::string_view token) {
            const auto word = parseInteger<std::uint32_t>(token);
            return word == 0U ? std::nullopt : word;
        });
    });
}

} // namespace tilestride
