#include "core/play/sokoban/puzzle_trace.h"

#include "core/play/sokoban/lurd.h"

#include <fmt/format.h>

namespace tilestride {
namespace {

std::string_view moveName(MoveKind kind) {
    if (kind == MoveKind::Blocked) {
        return "blocked";
    }
    return kind == MoveKind::Push ? "push" : "walk";
}

} // namespace

Result<Trace> playMoves(const Level& level, std::string_view movesText) {
    const auto moves = parseMoves(movesText);
    if (!moves) {
        return failure(moves.error());
    }
    auto puzzle = boardOf(level).and_then(Puzzle::start);
    if (!puzzle) {
        return failure(
            {.cause = fmt::format("level \"{}\": {}", level.name, puzzle.error().cause)});
    }
    std::string csv = "step,state,x,y\n";
    int step = 0;
    for (const Direction direction : *moves) {
        const MoveKind kind = puzzle->move(direction);
        fmt::format_to(std::back_inserter(csv), "{},{},{},{}\n", ++step,
                       puzzle->isWon() ? "won" : moveName(kind), puzzle->player().x,
                       puzzle->player().y);
        if (puzzle->isWon()) {
            break;
        }
    }
    return Trace{std::move(csv), puzzle->isWon()};
}

} // namespace tilestride
