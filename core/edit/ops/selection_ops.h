#pragma once

#include "core/model/project.h"

namespace tilestride {

/// A part of a level that moves as one.
struct LevelPart {
    Region cells;
    std::vector<LayerId> layers;
    std::vector<EntityId> entities;
    /// Of `cells`.
    Grid grid;

    /// A move is measured at this cell, since staggered rows do not all go equally far.
    Point handle() const { return cells.bounds().origin(); }
    Region cellsMovedBy(Point by) const;
};

/// `cells` of the layer `current`. With `allLayers`, also of every layer with cells of that size,
/// and the entities whose middle lies in them. Locked layers are left out, and so are hidden ones
/// but for value layers, which are commonly hidden under the tiles that stand for them.
LevelPart partOfLevel(const Project& project, const Level& level, LayerId current,
                      const Region& cells, bool allLayers);

/// Clamps the move `by` so that no tile of the part leaves the level.
Point moveWithinLevel(const Level& level, const LevelPart& part, Point by);

enum class Originals { Remove, Keep };

/// Empty cells do not overwrite the destination. `originals` applies to cells, not entities.
void movePart(Level& level, const LevelPart& part, Point by,
              Originals originals = Originals::Remove);

void erasePart(Level& level, const LevelPart& part);

} // namespace tilestride
