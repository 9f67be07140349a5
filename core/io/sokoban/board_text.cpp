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

bool hasAnyOf(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

bool isSpelledWith(std::string_view line, std::string_view characters) {
    line = trimmed(line);
    return !line.empty() && line.find_first_not_of(characters) == std::string_view::npos;
}

bool isRowWithoutWalls(std::string_view line) {
    return isSpelledWith(line, "@+$*. -_");
}

bool isSpoiledRow(std::string_view line) {
    line = withoutTrailing(line, " \t-_");
    return std::ranges::count(line, '#') > 1 && line.ends_with('#') &&
           line[line.find_first_not_of(" \t-_")] == '#';
}

} // namespace

bool isBoardLine(std::string_view line) {
    // A row never ends in a count, so "#12" is a title.
    return isSpelledWith(line, "#@+$*. -_pPbB0123456789()|") && hasAnyOf(line, "#") &&
           !hasAnyOf(trimmed(line).substr(trimmed(line).size() - 1), "0123456789");
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (const std::string_view line : split(text, '\n')) {
        std::ranges::copy(split(withoutTrailing(line, "\r"), '\r'), std::back_inserter(lines));
    }
    return lines;
}

std::span<const std::string_view> leadingRows(std::span<const std::string_view> lines) {
    std::size_t length = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = lines[index];
        const bool liesBetweenRows = length > 0 && index + 1 < lines.size() &&
                                     isBoardLine(lines[index + 1]) &&
                                     std::ranges::count(line, '#') > 1;
        if (isBoardLine(line) || isSpoiledRow(line) || liesBetweenRows ||
            (isRowWithoutWalls(line) && hasAnyOf(line, "@+$*."))) {
            length = index + 1;
        } else if (length == 0 || !isRowWithoutWalls(line)) {
            break;
        }
    }
    return lines.first(length);
}

bool holdsPuzzle(std::span<const std::string_view> rows) {
    const auto hasPieces = [&](std::string_view row) {
        if (rows.size() == 1 && !hasAnyOf(row, "|")) {
            return hasAnyOf(row, "@+") && hasAnyOf(row, "$*");
        }
        return hasAnyOf(row, isBoardLine(row) ? "@+$*.pPbB" : "@+$");
    };
    return std::ranges::any_of(rows, isBoardLine) && std::ranges::any_of(rows, hasPieces);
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
    const std::vector<std::string_view> lines = linesOf(text);
    for (std::span rest(lines); !rest.empty();) {
        const auto rows = leadingRows(rest);
        if (holdsPuzzle(rows)) {
            return readBoardLines({rows.begin(), rows.end()});
        }
        rest = rest.subspan(std::max<std::size_t>(rows.size(), 1));
    }
    return failure({.cause = "there is no board"});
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
