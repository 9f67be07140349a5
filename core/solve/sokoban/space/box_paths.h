#pragma once

#include "core/solve/sokoban/space/floor.h"

namespace tilestride::solving {

/// Everywhere one box can be taken while the others stand still.
///
/// The player can walk from one side of a box to another exactly when both edges lie in the same
/// biconnected block of the free squares, so one survey answers that for every place of the box.
class BoxPaths {
public:
    struct Arrival {
        Square square = wallSquare;
        Side side = 0;
        int steps = 0;
        /// The index of the arrival one step earlier.
        std::size_t previous = 0;
    };
    /// Nearest first, one for each square and region of the player. Valid until the next search.
    using Arrivals = std::span<const Arrival>;

    explicit BoxPaths(const Maze& maze);

    /// For one of the floor's boxes and its player. Empty if the box cannot move.
    Arrivals ofBox(Floor& floor, Way way, Square box);

    /// Takes the floor's boxes as the obstacles for `fromAnySide`.
    void survey(const Floor& floor);
    /// For a further box on any of `squares`, with the player wherever suits.
    Arrivals fromAnySide(Way way, std::span<const Square> squares);

    /// How many regions the surveyed squares form.
    int regions() const { return m_regions; }
    /// How many they form once the box stands on `square`.
    int regionsWithBoxOn(Square square) const;
    /// Whether the player can walk between two sides of the box on `square`.
    bool joins(Square square, Side a, Side b) const {
        return blockAt(square, a) == blockAt(square, b);
    }

private:
    struct Vertex {
        /// In depth-first order from 1; 0 for an obstacle.
        Square order = 0;
        Square low = 0;
        Square parent = wallSquare;
        /// That of the edge to the parent.
        Square block = wallSquare;
        Side nextSide = 0;
        std::uint8_t sidesSeen = 0;
    };

    bool isOpen(Square square) const { return m_vertices[square].order != 0; }
    Square blockAt(Square square, Side side) const;
    void surveyRegion(const Floor& floor, Square root);
    void forgetArrivals();
    void arrive(const Arrival& arrival);
    Arrivals spread(Way way);

    const Maze& m_maze;
    std::vector<Vertex> m_vertices;
    Squares m_preorder;
    std::vector<Arrival> m_arrivals;
    int m_regions = 0;
};

} // namespace tilestride::solving
