#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Gives every shared layer what its definition says.
void conformToDefinitions(Project& project);

/// Takes what an edit changed of a shared layer, in whichever level, into its definition and from
/// there to every level; and new defaults of level fields to the levels that had the old ones.
void spreadSharedEdits(const Project& before, Project& draft);

/// Without its cells, entities and tiles.
Layer emptied(Layer layer);
/// An empty layer for one level.
Layer layerFrom(const LayerDefinition& definition, IdSource& ids);

} // namespace tilestride
