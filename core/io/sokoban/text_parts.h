#pragma once

#include "core/play/sokoban/board.h"

#include <span>

namespace tilestride::sokoban {

/// A line of a text collection, or several that belong together.
struct TextPart {
    enum class Kind { Blank, Text, Title, Author, Comment, Solution, Board };

    Kind kind = Kind::Blank;
    /// Without its key or its comment mark; of a solution, its name.
    std::string text;
    /// A board's rows, a solution's moves, or the line of a text.
    std::span<const std::string_view> lines;
};

/// The parts point into `lines`.
std::vector<TextPart> textParts(std::span<const std::string_view> lines);

/// Whether a line has only the characters of LURD text.
bool isMovesLine(std::string_view line);
/// How many of the first lines are moves. A count at the end is rather the next board's title.
std::size_t movesLength(std::span<const std::string_view> lines);
/// Whether a line of a comment needs "; " before it, lest some program take it for more.
bool needsCommentMark(std::string_view line);

} // namespace tilestride::sokoban
