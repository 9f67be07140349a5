#pragma once

#include "core/rules/rule_site.h"

namespace tilestride {

/// The values in and around some cells, laid out for patterns to be tried on them quickly.
class ValueWindow {
public:
    /// Where a cell lies in no level.
    static constexpr std::uint32_t outside = 0xffff'ffff;
    static constexpr int side = CellGrid::chunkSide + 2 * RulePattern::mostRadius;

    /// Another level's values, and where its cells lie among the site's.
    struct Neighbour {
        CellGrid values;
        Rect cells;
        Point shift;
    };
    /// Those near it in its world, with cells of the size of the site's.
    static std::vector<Neighbour> neighboursOf(const RuleSite& site);

    /// `cells` are within one chunk.
    ValueWindow(const RuleSite& site, std::span<const Neighbour> neighbours, const Rect& cells);

    /// The value `step` away is `offsetOf(step)` further on.
    const std::uint32_t* at(Point cell) const { return &m_values[indexOf(cell)]; }
    static int offsetOf(Point step) { return step.y * side + step.x; }

private:
    std::size_t indexOf(Point cell) const {
        return static_cast<std::size_t>(offsetOf(cell - m_area.origin()));
    }
    void read(const CellGrid& values, const Rect& cells, Point shift);

    Rect m_area;
    std::array<std::uint32_t, std::size_t{side} * side> m_values{};
};

} // namespace tilestride
