#pragma once

#include "core/solve/sokoban/pruning/distances.h"

#include <compare>

namespace tilestride::solving {

/// How far a position is from being solved. Less is better in each, and the first counts most.
struct Features {
    /// Boxes that the packed ones cut off from the targets left.
    int outOfPlan = 0;
    /// Steps of the packing order still to be made.
    int unpacked = 0;
    /// Into how many parts the boxes cut the floor.
    int regions = 0;
    /// Boxes in the passages between rooms.
    int blockedDoors = 0;
    /// How much boxes stand in the way of other boxes.
    int hotspots = 0;
    int distance = 0;

    friend auto operator<=>(const Features&, const Features&) = default;
};

/// Measures the positions that are one move away from a given one.
class FeatureGauge {
public:
    /// `stages` is a packing order.
    FeatureGauge(const Maze& maze, Way way, const std::vector<Squares>& stages);

    /// Sets the position that `after` starts from. `regions` is passed through.
    Features measure(const Squares& boxes, int regions);
    Features after(const BoxMove& move, int regions) const;

private:
    struct Stage {
        SquareSet filled;
        /// Squares from which no later target can be reached.
        SquareSet stranded;
        /// For the position being measured.
        int missing = 0;
        int strandedBoxes = 0;
        int size = 0;
    };

    Distances m_distances;
    std::vector<Stage> m_stages;
    std::vector<int> m_doors;
    std::vector<int> m_hotspots;
    /// The stages that one move could complete, latest first.
    std::vector<int> m_near;
    Features m_features;
};

} // namespace tilestride::solving
