#pragma once

#include "core/base/region.h"
#include "core/model/project.h"

#include <set>

namespace tilestride {

/// Indices into a clip's frames. Operations pass over those that it lacks.
using FrameSet = std::set<std::size_t>;

/// Adds a clip with a frame for each tile, row by row, and has the first tile play it.
/// Returns that tile; nothing is added if the sheet has none of them.
TileRef addClipFromTiles(Project& project, ClipId id, SheetId sheet, const Region& tiles);

/// Adds a frame for each tile at the end, as long as the last frame is.
void appendFrames(Clip& clip, const Tilesheet& sheet, const Region& tiles);

/// A blank name is ignored, and one that another clip has gets a number.
void renameClip(Project& project, ClipId id, std::string_view name);

/// The tiles that played it stand still again.
void removeClip(Project& project, ClipId id);

void setFrameDurations(Clip& clip, const FrameSet& frames, int milliseconds);
void removeFrames(Clip& clip, const FrameSet& frames);

} // namespace tilestride
