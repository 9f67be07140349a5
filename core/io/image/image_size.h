#pragma once

#include "core/model/tilesheet.h"

namespace tilestride {

/// A map's word on an image's size may be absent or stale, so this asks the file, if it is a PNG,
/// JPEG, GIF, BMP or sprite file within `limits`.
ImageRef withActualSize(ImageRef image);

/// As `withActualSize`. Of a sprite, Tiled shows the first frame, and LDtk all frames in a square.
ImageRef asTiledShowsIt(ImageRef image);
ImageRef asLdtkShowsIt(ImageRef image);

} // namespace tilestride
