#pragma once

#include <cstdint>

/// Arithmetic in whole numbers, which gives the same bits on every machine.
namespace tilestride {

/// A fixed-point number in which `wholeFraction` is 1.
using Fraction = std::int64_t;

inline constexpr int fractionBits = 30;
inline constexpr Fraction wholeFraction = Fraction{1} << fractionBits;

/// Rounds towards zero. Scaling by a power of two is exact, so this too is the same everywhere.
constexpr Fraction toFraction(double value) {
    return static_cast<Fraction>(value * wholeFraction);
}

/// `part / whole`, rounded down, for `0 <= part <= whole`.
constexpr Fraction fractionOf(std::int64_t part, std::int64_t whole) {
    // Long division in two digits, so that a `whole` of up to 2^48 does not overflow.
    constexpr int digit = fractionBits / 2;
    const std::int64_t shifted = part << digit;
    return ((shifted / whole) << digit) + ((shifted % whole) << digit) / whole;
}

/// `value` times `fraction`, to the nearest. It overflows only if the result does.
constexpr std::int64_t scaledBy(std::int64_t value, Fraction fraction) {
    const std::int64_t low = value & (wholeFraction - 1);
    return (value >> fractionBits) * fraction + low * (fraction >> fractionBits) +
           ((low * (fraction & (wholeFraction - 1)) + wholeFraction / 2) >> fractionBits);
}

} // namespace tilestride
