#pragma once

#include "core/model/project.h"

namespace tilestride::ldtk {

/// In LDtk every level has every layer. So one that the edit added gets a definition, and each
/// level gets the layers that are new to the project, or that it was made without.
void shareNewLayers(const Project& before, Project& draft);

/// And a layer has one opacity, so a change of it reaches every level.
void spreadOpacity(const Project& before, Project& draft);

} // namespace tilestride::ldtk
