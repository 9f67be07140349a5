#include "core/io/sokoban/board_text.h"

#include "core/base/text.h"
#include "core/play/sokoban/run_length.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

struct CellSpelling {
    char character = ' ';
    CellFlags flags = 0;
};

/// The usual spelling of each comes first.
constexpr std::array<CellSpelling, 13> cellSpellings{{
    {' ', 0},
    {'#', flag::wall},
    {'.', flag::goal},
    {'$', flag::box},
    {'*', flag::box | flag::goal},
    {'@', flag::player},
    {'+', flag::player | flag::goal},
    {'-', 0},
    {'_', 0},
    {'b', flag::box},
    {'B', flag::box | flag::goal},
    {'p', flag::player},
    {'P', flag::player | flag::goal},
}};

std::string_view withoutTrailing(std::string_view text, std::string_view characters) {
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

char characterOf(CellFlags flags) {
    // Text has no character for a player in a box.
    const int shown = (flags & flag::player) != 0 ? flags & ~flag::box : flags;
    return std::ranges::find(cellSpellings, shown, &CellSpelling::flags)->character;
}

Error boardTooLarge() {
    return {.cause = fmt::format("the board is larger than {0} x {0}", Board::maxSide)};
}

Result<std::vector<std::string>> spelledOutRows(const std::vector<std::string_view>& lines) {
    constexpr std::size_t side = Board::maxSide;
    std::vector<std::string> rows;
    for (const std::string_view line : lines) {
        const auto expanded = expandRuns(withoutTrailing(line, " \t\r"), side * (side + 1));
        if (!expanded) {
            return failure(expanded.error());
        }
        for (const std::string_view row : split(withoutTrailing(*expanded, "|"), '|')) {
            rows.emplace_back(withoutTrailing(row, " -_"));
            if (rows.size() > side || rows.back().size() > side) {
                return failure(boardTooLarge());
            }
        }
    }
    return rows;
}

} // namespace

bool hasOnlyBoardCharacters(std::string_view line) {
    line = trimmed(line);
    return !line.empty() &&
           line.find_first_not_of("#@+$*. -_pPbB0123456789()|") == std::string_view::npos;
}

bool isBoardLine(std::string_view line) {
    // A row never ends in a count, so "#12" is a title.
    return hasOnlyBoardCharacters(line) && line.find('#') != std::string_view::npos &&
           !parseInteger<int>(trimmed(line).substr(trimmed(line).size() - 1));
}

Result<Board> readBoardLines(const std::vector<std::string_view>& lines) {
    const auto rows = spelledOutRows(lines);
    if (!rows) {
        return failure(rows.error());
    }
    Size size{0, static_cast<int>(rows->size())};
    for (const std::string& row : *rows) {
        size.width = std::max(size.width, static_cast<int>(row.size()));
    }
    if (size.empty()) {
        return failure({.cause = "there is no board"});
    }
    Board board(size);
    Point cell;
    for (const std::string& row : *rows) {
        for (const char c : row) {
            const auto* spelling = std::ranges::find(cellSpellings, c, &CellSpelling::character);
            if (spelling == cellSpellings.end()) {
                return failure({.cause = fmt::format("row {}, column {} is not one of # @ + $ * . "
                                                     "or a space",
                                                     cell.y + 1, cell.x + 1)});
            }
            board.set(cell, spelling->flags);
            ++cell.x;
        }
        cell = {0, cell.y + 1};
    }
    return board;
}

Result<Board> readBoard(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    const auto first = std::ranges::find_if(lines, isBoardLine);
    return readBoardLines({first, std::find_if_not(first, lines.end(), hasOnlyBoardCharacters)});
}

std::string boardText(const Board& board) {
    const std::vector<Point> used = board.cellsWith(flag::all);
    if (used.empty()) {
        return {};
    }
    std::string text;
    for (int y = used.front().y; y <= used.back().y; ++y) {
        std::string row;
        for (int x = 0; x < board.width(); ++x) {
            row += characterOf(board.at({x, y}));
        }
        // An empty line would end the board.
        text += trimmed(row).empty() ? "-" : withoutTrailing(row, " ");
        text += '\n';
    }
    return text;
}

} // namespace tilestride
