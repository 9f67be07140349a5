#pragma once

#include "core/solve/problems/findings.h"

namespace tilestride {

/// Finds the same properties in a draft of the project. Null if their owner is gone.
using PropertiesFinder = std::function<Properties*(Project&)>;

/// Reports each tile, clip, level and entity that is named, however deeply, and is gone.
void checkValues(const Project& project, const Properties& values, const ProblemPlace& place,
                 const PropertiesFinder& find, Findings& findings);

} // namespace tilestride
