#pragma once

#include "core/play/sokoban/board.h"

/// One Sokoban board as text.
namespace tilestride {

/// Whether a line is spelled as a row of a board, or as several with "|" between, and has a wall.
bool isBoardLine(std::string_view line);
/// Whether it has only characters that rows have. Such a line may be a row without walls.
bool hasOnlyBoardCharacters(std::string_view line);

/// The first board in `text`, in any spelling. Lines before and after it are passed over.
Result<Board> readBoard(std::string_view text);
/// The board that has just these lines.
Result<Board> readBoardLines(const std::vector<std::string_view>& lines);

/// In the usual characters, a line a row, without the empty rows above and below.
std::string boardText(const Board& board);

} // namespace tilestride
