#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace tilestride {

/// What was copied: cells, entities or both, complete enough to be pasted into any project.
struct Clipping {
    /// The tiles. Its size is that of the copied cells, also if they held only values.
    Stamp stamp;
    /// The value and object layers that something was copied from, each with just that. Places are
    /// measured from the stamp's corner if there are cells, else from the level's.
    std::vector<Layer> layers;
    /// The name of the layer that was current.
    std::string copiedOn;
    /// The sheets, clips, prefabs and types that they use. It has no levels.
    Project assets;

    bool empty() const { return stamp.empty() && layers.empty(); }
    bool hasCells() const { return !stamp.size.empty(); }
    /// Back to front.
    std::vector<Entity> entities() const;

    friend bool operator==(const Clipping&, const Clipping&) = default;
};

Clipping makeClipping(const Project& source, Stamp stamp, std::vector<Layer> layers,
                      std::string copiedOn = {});

/// Imports the assets that `project` lacks, and returns the clipping remapped to them.
Clipping adoptClipping(Project& project, Clipping clipping, IdSource& ids);

/// Adds copies of the entities, moved by `offset`, and gives their ids. Each goes on the layer that
/// it came from or one of that name, and otherwise where new entities do. An object layer that has
/// become `current` since the copy takes them all.
std::vector<EntityId> addEntityCopies(Level& level, LayerId current, const Clipping& clipping,
                                      Vec2 offset, IdSource& ids);

/// The same, with the middle of them all at `center`.
std::vector<EntityId> pasteEntities(Project& project, LevelId level, LayerId current,
                                    const Clipping& clipping, Vec2 center, IdSource& ids);

/// Puts the values on the layers that they came from or those of their names, with the stamp's
/// corner at the cell `corner`. A layer that the level lacks is added, and a locked one left alone.
void pasteValueLayers(Level& level, const Clipping& clipping, Point corner, IdSource& ids);

} // namespace tilestride
