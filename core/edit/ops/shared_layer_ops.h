#pragma once

#include "core/model/project.h"

/// Layers that are defined once for a project. `followEdit` keeps them alike.
namespace tilestride {

/// Whether it is a level's own layer of tiles, values or objects.
bool canShare(const Level& level, const Layer& layer);
/// Defines the layer for the project, and returns the definition. In each other level a layer of
/// the same name and kind joins it, or else an empty one is added.
LayerId shareLayer(Project& project, LevelId level, LayerId layer, IdSource& ids);
/// Every level keeps its layer as its own. Rule layers that read it become plain tiles.
void stopSharing(Project& project, LayerId definition);
/// Deletes the layer from every level.
void removeSharedLayer(Project& project, LayerId definition);

/// Deletes a value and empties its cells: in every level, if the layer is shared.
void removeValue(Project& project, LevelId level, LayerId layer, std::uint32_t value);

/// Adds a rule layer to every level, above the value layer `source` of `level`, which becomes
/// shared. Returns its definition.
LayerId addRuleLayer(Project& project, LevelId level, LayerId source, const std::string& name,
                     IdSource& ids);

/// Puts a copy with all that it holds on top of each of `targets`, as their own.
void copyLayerToLevels(Project& project, LevelId level, LayerId layer,
                       const std::vector<LevelId>& targets, IdSource& ids);

/// Gives a new level the shared layers. It keeps those of its own of a kind that `like` owns.
void addSharedLayers(const Project& project, const Level& like, Level& level, IdSource& ids);

} // namespace tilestride
