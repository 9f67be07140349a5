#pragma once

#include <benchmark/benchmark.h>

#include <fstream>
#include <string>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tilestride::test {

/// Reports, as the counter `peakMB`, how far the process grew at most while this lived. Linux only.
class PeakMemory {
public:
    explicit PeakMemory(benchmark::State& state) : m_state(&state), m_start(resetPeak()) {}
    PeakMemory(const PeakMemory&) = delete;
    PeakMemory& operator=(const PeakMemory&) = delete;
    ~PeakMemory() { m_state->counters["peakMB"] = peak() - m_start; }

private:
    static double resetPeak() {
#ifdef __GLIBC__
        // Memory that was freed earlier would otherwise be used again unseen.
        malloc_trim(0);
#endif
        std::ofstream("/proc/self/clear_refs") << "5";
        return peak();
    }

    static double peak() {
        std::ifstream status("/proc/self/status");
        double kilobytes = 0;
        for (std::string word; status >> word;) {
            if (word == "VmHWM:") {
                status >> kilobytes;
            }
        }
        return kilobytes / 1024;
    }

    benchmark::State* m_state;
    double m_start;
};

} // namespace tilestride::test
