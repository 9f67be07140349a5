#pragma once

#include <cstdint>

namespace tilestride {

/// Folds `value` into `seed`. The same on every machine, which `std::hash` is not.
constexpr std::uint64_t mixHash(std::uint64_t seed, std::uint64_t value) {
    // The SplitMix64 finaliser.
    std::uint64_t bits = (seed ^ (seed >> 32)) * 0xd6e8feb86659fd93 + value + 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

} // namespace tilestride
