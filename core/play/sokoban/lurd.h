#pragma once

#include "core/play/sokoban/puzzle.h"

/// Moves as text: l, u, r and d, in capitals where they push.
namespace tilestride {

char moveLetter(Direction direction, bool pushes);

/// Letter case and white space mean nothing; counts and parentheses repeat.
Result<std::vector<Direction>> parseMoves(std::string_view text);

/// Whether the moves reach a win. As in play, a blocked move does nothing.
bool wins(const Board& board, std::string_view moves);

} // namespace tilestride
