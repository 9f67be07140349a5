#pragma once

#include "core/edit/workspace.h"

namespace tilestride {

/// Makes a clip of the selected tiles, makes it current, and puts its tile on the brush.
void animateSelectedTiles(Workspace& workspace);
/// Animates the first block tile by tile, with the others as its frames, and puts it on the brush.
void animateBlocks(Workspace& workspace, const std::vector<Frame>& blocks);

/// Adds the clip under a new id, and makes it current.
void addCurrentClip(Workspace& workspace, const char* label, Clip clip);

/// The selected tiles, cut into frames of `block` tiles.
std::vector<Frame> framesOfSelectedTiles(const Workspace& workspace, Size block = {1, 1},
                                         int milliseconds = Frame{}.milliseconds);

/// Whether there are tiles, entities or a prefab to give a clip to.
bool canAssignClip(const Workspace& workspace);
/// Assigns to the selected entities, tiles or prefab, by subject. A null clip removes theirs.
void assignClip(Workspace& workspace, ClipId clip);

/// Direction and repeat count as people name them.
enum class ClipMode { Loop, Once, Reverse, PingPong, PingPongReverse };

ClipMode modeOf(const Clip& clip);
void setMode(Clip& clip, ClipMode mode);

} // namespace tilestride
