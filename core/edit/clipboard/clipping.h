#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace tilestride {

/// What was copied: cells, entities or both, complete enough to be pasted into any project.
struct Clipping {
    Stamp stamp;
    /// Back to front, in pixels: from the stamp's corner if there is one, else from the level's.
    std::vector<Entity> entities;
    /// The sheets, clips, prefabs and types that they use. It has no levels.
    Project assets;

    bool empty() const { return stamp.empty() && entities.empty(); }

    friend bool operator==(const Clipping&, const Clipping&) = default;
};

Clipping makeClipping(const Project& source, Stamp stamp, std::vector<Entity> entities);

/// Adds the assets that `project` lacks, and gives the clipping as it refers to those of `project`.
Clipping adoptClipping(Project& project, Clipping clipping, IdSource& ids);

/// Adds copies of the entities, moved by `offset`, and gives their ids. They go on `preferred` or
/// wherever else new entities do.
std::vector<EntityId> addEntityCopies(Level& level, LayerId preferred, std::vector<Entity> entities,
                                      Vec2 offset, IdSource& ids);

/// The same, with the middle of them all at `center`.
std::vector<EntityId> pasteEntities(Project& project, LevelId level, LayerId preferred,
                                    std::vector<Entity> entities, Vec2 center, IdSource& ids);

} // namespace tilestride
