#pragma once

#include "core/model/project.h"
#include "tests/support/dice.h"

namespace tilestride::test {

/// A convex solid, in geometry that shares nothing with the game's.
struct KnownSolid {
    Points corners;
    Motion motion;

    Points cornersAt(std::int64_t tick) const;
    /// By more than rounding.
    bool overlaps(const RectF& box, std::int64_t tick) const;
};

/// A sealed room with thin, slanting walls, full of tiles, slopes, blocks and things that move,
/// under either preset and at speeds from a crawl to several rooms a second.
struct RandomRoom {
    explicit RandomRoom(Dice& dice);

    Project project;
    std::vector<KnownSolid> solids;
    /// Thin solids with no way round: the walls, and moving ones that cut the room in two. Their
    /// first two corners are a long side.
    std::vector<KnownSolid> barriers;
};

} // namespace tilestride::test
