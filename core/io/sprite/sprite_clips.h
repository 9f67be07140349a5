#pragma once

#include "core/io/sprite/sprite.h"
#include "core/model/project.h"

namespace tilestride {

/// Adds, renames, updates and removes the clips of a sprite's sheet as its tags have changed. A
/// clip whose tag is gone stays if it is in use or the user has added to it.
void followTags(Project& project, SheetId sheet, const Sprite& sprite,
                const std::vector<Frame>& pictures, IdSource& ids);

} // namespace tilestride
