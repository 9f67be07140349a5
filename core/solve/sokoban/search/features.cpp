#include "core/solve/sokoban/search/features.h"

#include "core/solve/sokoban/search/bottlenecks.h"

#include <iterator>

namespace tilestride::solving {

FeatureGauge::FeatureGauge(const Maze& maze, Way way, const std::vector<Squares>& stages)
    : m_distances(Distances::onEmptyFloor(maze, way)),
      m_doors(doorsOf(maze, way)),
      m_hotspots(hotspotsOf(maze, way)) {
    Floor floor(maze);
    BoxPaths paths(maze);
    for (const Squares& filled : stages) {
        Squares left;
        std::ranges::set_difference(maze.targets(way), filled, std::back_inserter(left));
        Squares settled;
        std::ranges::set_intersection(maze.targets(way), filled, std::back_inserter(settled));
        floor.setBoxes(settled);
        paths.survey(floor);
        const Distances toLeft(maze, paths, way, left);
        Stage stage{SquareSet(maze, filled), SquareSet(maze)};
        stage.size = static_cast<int>(filled.size());
        for (std::size_t square = 1; square < maze.size(); ++square) {
            if (!stage.filled.contains(square) && toLeft.isDead(square)) {
                stage.stranded.insert(square);
            }
        }
        m_stages.push_back(std::move(stage));
    }
}

Features FeatureGauge::measure(const Squares& boxes, int regions) {
    m_near.clear();
    for (int i = static_cast<int>(m_stages.size()) - 1; i >= 0; --i) {
        Stage& stage = m_stages[i];
        stage.missing = stage.size;
        stage.strandedBoxes = 0;
        for (const Square box : boxes) {
            stage.missing -= stage.filled.contains(box) ? 1 : 0;
            stage.strandedBoxes += stage.stranded.contains(box) ? 1 : 0;
        }
        if (stage.missing <= 1 || i == 0) {
            m_near.push_back(i);
        }
    }
    m_features = {};
    for (const Square box : boxes) {
        m_features.blockedDoors += m_doors[box];
        m_features.hotspots += m_hotspots[box];
        m_features.distance += m_distances.from(box);
    }
    return after({}, regions);
}

Features FeatureGauge::after(const BoxMove& move, int regions) const {
    const auto gainIn = [&](const SquareSet& squares) {
        return (squares.contains(move.to) ? 1 : 0) - (squares.contains(move.from) ? 1 : 0);
    };
    Features features = m_features;
    features.regions = regions;
    features.blockedDoors += m_doors[move.to] - m_doors[move.from];
    features.hotspots += m_hotspots[move.to] - m_hotspots[move.from];
    features.distance += m_distances.from(move.to) - m_distances.from(move.from);
    for (const int i : m_near) {
        const Stage& stage = m_stages[i];
        const int missing = stage.missing - gainIn(stage.filled);
        if (missing == 0 || i == 0) {
            features.unpacked = static_cast<int>(m_stages.size()) - 1 - i + missing;
            features.outOfPlan = missing == 0 ? stage.strandedBoxes + gainIn(stage.stranded) : 0;
            break;
        }
    }
    return features;
}

} // namespace tilestride::solving
