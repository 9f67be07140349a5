#pragma once

#include "core/model/project.h"

namespace tilestride::tiled {

/// Numbers new layers, objects and types as Tiled would, and gives whatever has a class the members
/// of that class, as it has them there.
void completeParts(const Project& before, Project& draft);

} // namespace tilestride::tiled
