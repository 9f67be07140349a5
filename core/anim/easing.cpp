#include "core/anim/easing.h"

#include <array>
#include <numbers>

namespace tilestride {
namespace {

Fraction raised(Fraction base, int exponent) {
    Fraction result = wholeFraction;
    for (int i = 0; i < exponent; ++i) {
        result = scaledBy(result, base);
    }
    return result;
}

/// By its Taylor series, over the half turn around zero.
Fraction sineOfTurns(Fraction turns) {
    constexpr Fraction quarter = wholeFraction / 4;
    turns = floorMod(turns + quarter, wholeFraction) - quarter;
    const Fraction angle =
        scaledBy(turns > quarter ? 2 * quarter - turns : turns, toFraction(2 * std::numbers::pi));
    const Fraction square = raised(angle, 2);
    Fraction sum = wholeFraction;
    for (Fraction n = 14; n > 0; n -= 2) {
        sum = wholeFraction - scaledBy(sum, square) / (n * (n + 1));
    }
    return scaledBy(sum, angle);
}

/// 2 to the power of 10 (t - 1).
Fraction exponentialRise(Fraction t) {
    const Fraction halvings = 10 * (wholeFraction - t);
    const Fraction rest = scaledBy(halvings % wholeFraction, toFraction(std::numbers::ln2));
    Fraction sum = wholeFraction;
    for (Fraction n = 11; n > 0; --n) {
        sum = wholeFraction - scaledBy(sum, rest) / n;
    }
    return sum >> (halvings / wholeFraction);
}

/// The greatest fraction below 1 for which `holds` is true, given that it is for all smaller ones.
template <class Predicate>
Fraction greatestFraction(const Predicate& holds) {
    Fraction found = 0;
    for (Fraction bit = wholeFraction / 2; bit > 0; bit /= 2) {
        found += holds(found + bit) ? bit : 0;
    }
    return found;
}

Fraction circleRise(Fraction t) {
    return wholeFraction - greatestFraction([t](Fraction height) {
               return height * height + t * t <= wholeFraction * wholeFraction;
           });
}

/// Four parabolas, measured in elevenths of the time.
Fraction bounceRise(Fraction t) {
    struct Arc {
        Fraction middle;
        Fraction halfWidth;
    };
    constexpr std::array<Arc, 4> arcs{{{toFraction(0.5), toFraction(0.5)},
                                       {toFraction(2), toFraction(1)},
                                       {toFraction(5), toFraction(2)},
                                       {toFraction(11), toFraction(4)}}};
    Fraction height = 0;
    for (const Arc& arc : arcs) {
        height = std::max(height, raised(arc.halfWidth, 2) - raised(11 * t - arc.middle, 2));
    }
    return height / 16;
}

/// The `In` form of a curve, with Robert Penner's constants, some of which differ for `InOut`.
Fraction easeIn(const Easing& easing, Fraction t) {
    const bool both = easing.mode == EasingMode::InOut;
    if (t == wholeFraction) {
        return t;
    }
    switch (easing.curve) {
    case EasingCurve::Sine:
        return wholeFraction - sineOfTurns((wholeFraction - t) / 4);
    case EasingCurve::Quad:
        return raised(t, 2);
    case EasingCurve::Cubic:
        return raised(t, 3);
    case EasingCurve::Quart:
        return raised(t, 4);
    case EasingCurve::Quint:
        return raised(t, 5);
    case EasingCurve::Expo:
        return exponentialRise(t);
    case EasingCurve::Circ:
        return circleRise(t);
    case EasingCurve::Back:
        return raised(t, 3) + scaledBy(raised(t, 3) - raised(t, 2),
                                       both ? toFraction(2.5949095) : toFraction(1.70158));
    case EasingCurve::Elastic: {
        const Fraction turns = (t - wholeFraction) * (both ? 20 : 30) / 9;
        return scaledBy(exponentialRise(t), sineOfTurns(turns + wholeFraction / 4));
    }
    case EasingCurve::Bounce:
        return bounceRise(t);
    case EasingCurve::Linear:
    case EasingCurve::Step:
    case EasingCurve::Bezier:
        break;
    }
    return t;
}

Fraction clampedFraction(double value, double least, double most) {
    return std::isnan(value) ? 0 : toFraction(std::clamp(value, least, most));
}

/// One coordinate of the cubic from 0 to 1 with these inner control points.
Fraction bezierAt(Fraction first, Fraction second, Fraction t) {
    const Fraction rest = wholeFraction - t;
    return scaledBy(scaledBy(3 * first, rest) + scaledBy(3 * second, t), scaledBy(rest, t)) +
           raised(t, 3);
}

Fraction easeBezier(const Easing& easing, Fraction progress) {
    constexpr double reach = 100;
    const Fraction x1 = clampedFraction(easing.control1.x, 0, 1);
    const Fraction x2 = clampedFraction(easing.control2.x, 0, 1);
    return bezierAt(clampedFraction(easing.control1.y, -reach, reach),
                    clampedFraction(easing.control2.y, -reach, reach),
                    greatestFraction([&](Fraction t) { return bezierAt(x1, x2, t) <= progress; }));
}

} // namespace

Fraction easeFraction(const Easing& easing, Fraction progress) {
    if (progress <= 0 || progress >= wholeFraction || easing.curve == EasingCurve::Linear) {
        return std::clamp<Fraction>(progress, 0, wholeFraction);
    }
    if (easing.curve == EasingCurve::Step) {
        return 0;
    }
    if (easing.curve == EasingCurve::Bezier) {
        return easeBezier(easing, progress);
    }
    const Fraction rest = wholeFraction - progress;
    if (easing.mode == EasingMode::InOut) {
        return progress < rest ? easeIn(easing, 2 * progress) / 2
                               : wholeFraction - easeIn(easing, 2 * rest) / 2;
    }
    return easing.mode == EasingMode::In ? easeIn(easing, progress)
                                         : wholeFraction - easeIn(easing, rest);
}

double ease(const Easing& easing, double progress) {
    if (easing.curve == EasingCurve::Linear && progress > 0 && progress < 1) {
        return progress;
    }
    return static_cast<double>(easeFraction(easing, clampedFraction(progress, 0, 1))) /
           wholeFraction;
}

} // namespace tilestride
