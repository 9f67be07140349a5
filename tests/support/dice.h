#pragma once

#include "core/base/geometry.h"
#include "core/base/hash.h"

#include <iterator>

namespace tilestride::test {

/// Seeded randomness that is the same on every system, which the standard distributions are not.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_state(seed) {}

    /// Both ends included.
    int between(int least, int most) {
        m_state = mixHash(m_state, 1);
        return least + static_cast<int>(m_state % static_cast<std::uint64_t>(most - least + 1));
    }
    bool oneIn(int chances) { return between(1, chances) == 1; }
    Point pointIn(const Rect& rect) {
        return {between(rect.x, rect.right() - 1), between(rect.y, rect.bottom() - 1)};
    }
    Rect rectIn(const Rect& rect) {
        const Point corner = pointIn(rect);
        return Rect::spanning(corner, pointIn(rect));
    }
    /// `choices` is not empty.
    const auto& pick(const auto& choices) {
        return *std::next(std::begin(choices),
                          between(0, static_cast<int>(std::size(choices)) - 1));
    }

private:
    std::uint64_t m_state;
};

} // namespace tilestride::test
