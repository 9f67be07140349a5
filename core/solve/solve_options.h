#pragma once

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
    /// Called as the search starts, then about ten times a second, by one solving thread at a time.
    std::function<void(const SolveProgress&)> onProgress;
    /// The most that a search may use. An editor leaves a core for its window.
    int threads = 2;
};

enum class Verdict {
    /// A solution was found, and won when it was replayed.
    Beatable,
    /// It is proved that there is no solution.
    Impossible,
    Unknown
};

struct SolveResult {
    Verdict verdict = Verdict::Unknown;
    /// The text of an inputs file that wins, if the verdict is `Beatable`. It need not be the
    /// shortest.
    std::string moves;
};

} // namespace tilestride
