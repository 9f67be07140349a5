#include "core/solve/sokoban/solver.h"

#include "core/solve/sokoban/charted_board.h"
#include "core/solve/sokoban/search/portfolio.h"

namespace tilestride {
namespace {

using solving::Budget;
using solving::Portfolio;

Portfolio::Status searchWithinLimits(Portfolio& portfolio, const Budget& budget,
                                     const SolveOptions& options) {
    constexpr std::chrono::milliseconds reportInterval{100};
    Budget::Seconds nextReport{};
    auto status = Portfolio::Status::Searching;
    while (status == Portfolio::Status::Searching) {
        if (options.onProgress && budget.elapsed() >= nextReport) {
            options.onProgress({budget.elapsed(), portfolio.positions()});
            nextReport = budget.elapsed() + reportInterval;
        }
        if (budget.isSpent() || portfolio.peakBytes() > options.memoryLimit) {
            break;
        }
        status = portfolio.takeTurn();
    }
    return status;
}

} // namespace

SolveResult solvePuzzle(const Board& board, const SolveOptions& options) {
    const Budget budget(options.timeLimit, options.stop);
    auto puzzle = Puzzle::start(board);
    if (!puzzle) {
        return {};
    }
    if (puzzle->isWon()) {
        return {Verdict::Beatable};
    }
    const auto chart = solving::ChartedBoard::of(*puzzle);
    if (!chart) {
        return {};
    }
    if (!chart->isBalanced() || chart->maze().goals.empty()) {
        return {Verdict::Impossible};
    }
    Portfolio portfolio(chart->maze(), budget);
    const Portfolio::Status status = searchWithinLimits(portfolio, budget, options);
    if (status == Portfolio::Status::Exhausted) {
        return {Verdict::Impossible};
    }
    chart->play(*puzzle, portfolio.solution(), budget);
    return puzzle->isWon() ? SolveResult{Verdict::Beatable, puzzle->moves()} : SolveResult{};
}

} // namespace tilestride
