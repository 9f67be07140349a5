#include "core/play/sokoban/lurd.h"

#include "core/play/sokoban/run_length.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

/// Walks and then pushes, each in the order of `Direction`.
constexpr std::string_view moveLetters = "lurdLURD";
constexpr std::size_t mostMoves = 10'000'000;

} // namespace

char moveLetter(Direction direction, bool pushes) {
    return moveLetters[static_cast<std::size_t>(direction) + (pushes ? allDirections.size() : 0)];
}

Result<std::vector<Direction>> parseMoves(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    constexpr std::string_view repeats = "0123456789()";
    std::string packed;
    int line = 1;
    const auto here = [&] { return fmt::format("line {}", line); };
    for (const char c : text) {
        if (spaces.find(c) != std::string_view::npos) {
            line += c == '\n' ? 1 : 0;
        } else if (moveLetters.find(c) != std::string_view::npos ||
                   repeats.find(c) != std::string_view::npos) {
            packed += c;
        } else {
            const bool printable = c > ' ' && c <= '~';
            return failure({{},
                            here(),
                            fmt::format("{} is not a move; moves are l, u, r and d",
                                        printable ? fmt::format("\"{}\"", c) : "a character")});
        }
    }
    const auto letters = expandRuns(packed, mostMoves);
    if (!letters) {
        return failure({{}, "the moves", letters.error().cause});
    }
    std::vector<Direction> moves;
    moves.reserve(letters->size());
    for (const char letter : *letters) {
        moves.push_back(allDirections[moveLetters.find(letter) % allDirections.size()]);
    }
    return moves;
}

bool wins(const Board& board, std::string_view moves) {
    auto puzzle = Puzzle::start(board);
    const auto directions = parseMoves(moves);
    if (!puzzle || !directions) {
        return false;
    }
    for (auto next = directions->begin(); next != directions->end() && !puzzle->isWon(); ++next) {
        puzzle->move(*next);
    }
    return puzzle->isWon();
}

} // namespace tilestride
