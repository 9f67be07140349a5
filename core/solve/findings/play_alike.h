#pragma once

#include "core/model/project.h"

/// Whether two versions play the same. Conservative: false when unsure. Both skip data that the
/// versions share.
namespace tilestride {

/// Compares the project data that platformer levels depend on. Puzzles depend on none.
bool projectsPlayAlike(const Project& a, const Project& b);

/// Compares two versions of a level, assuming that their projects play like `project`. Ignores
/// names, replays, appearance and layers without collision.
bool levelsPlayAlike(const Project& project, const Level& a, const Level& b);

} // namespace tilestride
