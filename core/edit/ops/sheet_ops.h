#pragma once

#include "core/base/region.h"
#include "core/model/project.h"

namespace tilestride {

/// Adds an atlas named after its file. If it is the first sheet, and nothing is painted or placed
/// yet, the levels' cells and the built-in prefabs take on its tile size.
void addAtlas(Project& project, SheetId id, const ImageRef& image, const Slicing& slicing);

/// Whether there are any tiles, and each is solid all over.
bool areSolid(const Tilesheet& sheet, const Region& tiles);

/// Replaces the tiles' collision with a solid box as large as each, or with nothing.
void setSolid(Tilesheet& sheet, const Region& tiles, bool solid);

} // namespace tilestride
