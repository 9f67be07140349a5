#pragma once

#include "core/model/project.h"

#include <map>

namespace tilestride {

/// The size that a project's files state for each atlas. Tiles are numbered by it, even if the
/// image has been resized since.
using StatedSizes = std::map<SheetId, Size>;

/// Gives the atlases of both versions those sizes, so that no number changes. One of `after` keeps
/// its own if it has been cut anew, or if a tile beyond the stated size is used.
void useStatedSizes(const StatedSizes& sizes, Project& before, Project& after);

} // namespace tilestride
