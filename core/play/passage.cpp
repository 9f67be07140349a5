#include "core/play/passage.h"

#include <cstdlib>

namespace tilestride {
namespace {

/// Whether a box overlaps `other` between the ends of a straight move. Nothing, however thin, fits
/// in a move that is shorter than the box, so a longer one is halved until it is.
bool meetsOnTheWay(const Collider& other, const Box& from, const Box& to) {
    const FixedVec way = to.corner() - from.corner();
    const bool isShort = std::abs(way.x) < std::max(from.size().x, Fixed{2}) &&
                         std::abs(way.y) < std::max(from.size().y, Fixed{2});
    if (isShort || !other.overlaps(from.united(to))) {
        return false;
    }
    const Box halfway = from.translated({way.x / 2, way.y / 2});
    return other.overlaps(halfway) || meetsOnTheWay(other, from, halfway) ||
           meetsOnTheWay(other, halfway, to);
}

bool liesBetween(const Collider& other, const Box& upper, const Box& lower) {
    return upper.bottom <= other.topAlong(upper) && other.bottomAlong(lower) <= lower.top;
}

} // namespace

bool Passage::meets(const Collider& other, FixedVec move) const {
    if (other.overlaps(end)) {
        return true;
    }
    // As `other` sees it. What was overlapped at the start is being left, not passed.
    const Box from = start.translated(move);
    if (other.overlaps(from)) {
        return false;
    }
    if (move != FixedVec{}) {
        return meetsOnTheWay(other, from, end);
    }
    if (other.overlaps(turn)) {
        return liesBetween(other, start, end) || liesBetween(other, end, start);
    }
    return meetsOnTheWay(other, start, turn) || meetsOnTheWay(other, turn, end);
}

} // namespace tilestride
