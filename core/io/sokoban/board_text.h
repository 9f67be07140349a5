#pragma once

#include "core/play/sokoban/board.h"

#include <span>

/// One Sokoban board as text.
namespace tilestride {

/// Whether a line is spelled as a row of a board, or as several with "|" between, and has a wall.
bool isBoardLine(std::string_view line);

/// Lines end in LF, CR LF or CR.
std::vector<std::string_view> linesOf(std::string_view text);
/// The first lines, as far as they look like rows. A walled row with a stray character is one of
/// them, so that it spoils its board rather than splits it.
std::span<const std::string_view> leadingRows(std::span<const std::string_view> lines);
/// Whether such rows are meant as a board, and not as a banner or a rule.
bool holdsPuzzle(std::span<const std::string_view> rows);

/// The first board in `text`, in any spelling. Lines before and after it are passed over.
Result<Board> readBoard(std::string_view text);
/// The board that has just these lines.
Result<Board> readBoardLines(const std::vector<std::string_view>& lines);

/// In the usual characters, a line a row, without the empty rows above and below.
std::string boardText(const Board& board);

} // namespace tilestride
