#pragma once

#include "core/play/sokoban/board.h"
#include "core/solve/verdict.h"

#include <chrono>
#include <functional>
#include <stop_token>
#include <string>

namespace tilestride {

struct SolveProgress {
    std::chrono::duration<double> elapsed{};
    std::size_t positions = 0;
};

struct SolveOptions {
    std::chrono::duration<double> timeLimit{10};
    /// In bytes.
    std::size_t memoryLimit = 1'000'000'000;
    std::stop_token stop;
    /// Called on the solving thread as the search starts, then about ten times a second.
    std::function<void(const SolveProgress&)> onProgress;
};

struct SolveResult {
    Verdict verdict = Verdict::Unknown;
    /// LURD text that wins, if the verdict is `Beatable`. It need not be the shortest.
    std::string moves;
};

/// Runs on the calling thread. A board that cannot be played is `Unknown`.
SolveResult solvePuzzle(const Board& board, const SolveOptions& options = {});

} // namespace tilestride
