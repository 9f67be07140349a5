#pragma once

#include "core/model/project.h"

namespace tilestride {

/// The layer just below, if both hold entities, or both hold tiles on grids that line up.
LayerId mergeTargetOf(const Level& level, LayerId id);

/// What merging down would lose, as one `translatable` sentence each.
std::vector<const char*> lossesOfMergingDown(const Project& project, const Level& level,
                                             LayerId id);

/// Everything stays where it is on screen. The merged layer has the properties of both, and
/// whichever layer's collision and look serve both; where neither's do, the lower one's.
void mergeLayerDown(const Project& project, Level& level, LayerId id);

} // namespace tilestride
