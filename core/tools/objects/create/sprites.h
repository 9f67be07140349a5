#pragma once

#include "core/tools/objects/create/placing.h"

namespace tilestride {

/// The tile that is selected in the atlas. A block of tiles is shown through a clip of one frame.
std::optional<Placing> spriteOfSelectedTiles(const Workspace& workspace);
std::optional<Placing> spriteOfCurrentClip(const Workspace& workspace);

} // namespace tilestride
