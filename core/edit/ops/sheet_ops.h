#pragma once

#include "core/base/region.h"
#include "core/model/project.h"

namespace tilestride {

/// Adds an atlas named after its file. If it is the first sheet, and nothing is painted or placed
/// yet, the levels' cells and the built-in prefabs take on its tile size.
void addAtlas(Project& project, SheetId id, const ImageRef& image, const Slicing& slicing);

/// Adds a collection, named after the folder of its first image.
void addCollection(Project& project, SheetId id, const std::vector<ImageRef>& images);

/// Appends those of `images` that a collection does not have yet, and gives their tiles.
Region addLooseTiles(Tilesheet& sheet, const std::vector<ImageRef>& images);

/// Tiles keep their columns and rows, and their collision is stretched to the new size.
void resliceAtlas(Tilesheet& sheet, const Slicing& slicing);

/// A blank name changes nothing, and one that another sheet has gets a number.
void renameSheet(Project& project, SheetId id, std::string_view name);

/// Whether there are any tiles, and each is solid all over.
bool areSolid(const Tilesheet& sheet, const Region& tiles);

} // namespace tilestride
