#pragma once

#include "core/io/tiled/tiled_map.h"

/// The numbers and the order that a tileset gives to its tiles.
namespace tilestride::tiled {

/// How many columns its image had when its tiles were numbered; 0 if that is not known.
int numberedColumns(const Tileset& tileset);
/// Whether the sheet's image has gained or lost columns since.
bool hasOtherColumns(const Tilesheet& sheet, const Tileset& tileset);
/// A tile keeps its column and row in an image that has been resized, as Tiled offers on opening.
TileKey keyOfId(const Tilesheet& sheet, int numberedColumns, int id);

/// Sets `imageReplaced` on tilesets that give one image sizes of which neither fits in the other.
/// The picture must then have been replaced, not just resized.
void findReplacedImages(Map& map);

/// Notes an order that the user gave to the tiles in Tiled.
void noteTileOrder(Tilesheet& sheet, const Tileset& tileset);
/// Puts the exported tiles in that order, and those that are new after them.
void restoreTileOrder(const Tilesheet& sheet, std::vector<Tile>& tiles);

} // namespace tilestride::tiled
