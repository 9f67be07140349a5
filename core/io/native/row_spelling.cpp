#include "core/io/native/row_spelling.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/read_error.h"

namespace tilestride {
namespace {

/// Short, so that the memory a file takes follows its size.
constexpr int longestRun = 64;
/// From the highest flip bit down.
constexpr std::string_view flipLetters = "hvdx";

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

/// `band` is a row of chunks, and `line` counts from its top.
std::vector<CellRun> runsIn(std::span<const CellGrid::Chunk> band, std::size_t line) {
    std::vector<CellRun> runs;
    for (const CellGrid::Chunk& chunk : band) {
        int x = chunk.cells().x;
        for (const std::uint32_t word :
             std::span(*chunk.words).subspan(line * CellGrid::chunkSide, CellGrid::chunkSide)) {
            if (!runs.empty() && runs.back().word == word &&
                runs.back().x + runs.back().length == x && runs.back().length < longestRun) {
                ++runs.back().length;
            } else if (word != 0) {
                runs.push_back({x, 1, word});
            }
            ++x;
        }
    }
    return runs;
}

/// `makeSpeller()` gives, for each row, what appends the spelling of a word to its text.
template <class MakeSpeller>
Json writeRows(const CellGrid& grid, const MakeSpeller& makeSpeller) {
    Json rows = Json::object();
    for (auto first = grid.chunks().begin(); first != grid.chunks().end();) {
        const auto last = std::find_if(first, grid.chunks().end(), [&](const auto& chunk) {
            return chunk.index.y != first->index.y;
        });
        for (int line = 0; line < CellGrid::chunkSide; ++line) {
            const int y = first->cells().y + line;
            auto spell = makeSpeller();
            std::string text;
            int x = 0;
            for (const CellRun& run : runsIn({first, last}, line)) {
                if (run.x != x) {
                    text += '@' + std::to_string(run.x) + ' ';
                }
                spell(run.word, text);
                text += run.length > 1 ? '*' + std::to_string(run.length) + ' ' : " ";
                x = run.x + run.length;
                if (!isCellCoordinate(run.x) || !isCellCoordinate(x - 1) || !isCellCoordinate(y)) {
                    throw ReadError({}, tooFarOut());
                }
            }
            if (!text.empty()) {
                text.pop_back();
                rows.add(std::to_string(y), {std::move(text)});
            }
        }
        first = last;
    }
    rows.endTable();
    return rows;
}

/// `parseWord` gives nothing for a bad token, and 0 for one that fills no cell.
template <class ParseWord>
void readRow(const JsonCursor& row, CellGrid& grid, const ParseWord& parseWord) {
    const auto y = parseInteger<int>(row.key());
    if (!y) {
        row.fail("expected the number of a row");
    }
    Point start{0, *y};
    std::vector<std::uint32_t> words;
    for (const std::string_view token : split(row.text(), ' ')) {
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
            const auto star = token.find('*');
            const int length = star == std::string_view::npos
                                   ? 1
                                   : need(parseInteger<int>(token.substr(star + 1)));
            if (length < 1 || length > longestRun) {
                row.fail("a run holds 1 to " + std::to_string(longestRun) + " cells");
            }
            if (const std::uint32_t word = need(parseWord(token.substr(0, star)))) {
                words.insert(words.end(), length, word);
            }
        }
        if (!isCellCoordinate(start.y) || !isCellCoordinate(start.x) ||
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
    const auto fits = [](auto part) {
        return part && std::abs(1.0 * *part) <= limits::pixelCoordinate;
    };
    if (!sheet || comma == std::string_view::npos || !fits(column) || !fits(row)) {
        return std::nullopt;
    }
    return Cell{{sheet, {*column, *row}}, Flips::fromBits(flips)};
}

} // namespace

Json RowSpelling::write(const TileGrid& tiles) const {
    std::vector<std::string> keys;
    for (const TileRef& tile : tiles.palette()) {
        keys.push_back(std::to_string(tile.key.x) + ',' + std::to_string(tile.key.y));
    }
    return writeRows(tiles.words(), [&] {
        return [&, sheet = SheetId{}](std::uint32_t word, std::string& text) mutable {
            const std::size_t slot = TileGrid::slotOf(word);
            if (tiles.palette()[slot].sheet != sheet) {
                sheet = tiles.palette()[slot].sheet;
                text += '#' + sheet.toString() + ' ';
            }
            text += keys[slot];
            for (std::size_t flip = 0; flip < flipLetters.size(); ++flip) {
                if ((word & 0x8000'0000U >> flip) != 0) {
                    text += flipLetters[flip];
                }
            }
        };
    });
}

Json RowSpelling::write(const CellGrid& values) const {
    return writeRows(values, [] {
        return [](std::uint32_t word, std::string& text) { text += std::to_string(word); };
    });
}

void RowSpelling::read(const JsonCursor& json, TileGrid& tiles) const {
    json.forEachInTable([&](const JsonCursor& row) {
        SheetId sheet;
        readRow(row, tiles.words(), [&](std::string_view token) -> std::optional<std::uint32_t> {
            if (token.starts_with('#')) {
                sheet = SheetId::parse(token.substr(1)).value_or(SheetId{});
                return sheet ? std::optional(0U) : std::nullopt;
            }
            const auto cell = parseTileToken(token, sheet);
            return cell ? std::optional(tiles.encode(*cell)) : std::nullopt;
        });
    });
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
