#pragma once

#include <chrono>
#include <stop_token>
#include <utility>

namespace tilestride::solving {

/// The time a solver may take. Once spent, it stays so.
class Budget {
public:
    using Seconds = std::chrono::duration<double>;

    Budget(Seconds limit, std::stop_token stop) : m_limit(limit), m_stop(std::move(stop)) {}

    Seconds elapsed() const { return std::chrono::steady_clock::now() - m_start; }
    bool isSpent() const { return m_stop.stop_requested() || elapsed() >= m_limit; }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    Seconds m_limit;
    std::stop_token m_stop;
};

} // namespace tilestride::solving
