#pragma once

#include "core/model/project.h"

namespace tilestride {

/// One rule layer of one level, with all that its rules read. It points into them.
struct RuleSite {
    /// `layer` is a rule layer of `level`.
    RuleSite(const Project& project, const Level& level, const Layer& layer);

    /// Those that run in this level, in their order.
    std::vector<const TileRule*> runningRules() const;
    /// The cells at which rules are tried.
    Region area() const;
    /// Of the tile layers under which nothing is placed.
    std::vector<CellGrid> hiders() const;
    /// Tiles are mirrored across for bit 0 of `flip`, and down for bit 1.
    std::vector<PlacedTile> tilesOf(const TileRule& rule, const RuleVariant& variant, int flip,
                                    Point jitter) const;

    const Project& project;
    const Level& level;
    const Layer& layer;
    const RuleLayer& content;
    /// Each is empty if its definition or layer is gone.
    const TileRules& rules;
    const ValueLayer& source;
    Size cellSize;
    /// The layer's cells, and those in which its source counts as inside the level.
    Rect cells;
    Rect sourceCells;
};

/// The values of `flip` with which a rule is tried, in order.
std::vector<int> flipsOf(const TileRule& rule);

} // namespace tilestride
