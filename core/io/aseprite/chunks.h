#pragma once

#include "core/io/aseprite/artwork.h"
#include "core/io/aseprite/byte_reader.h"
#include "core/io/sprite/sprite.h"

/// The chunks that can be read without knowing the rest of the file.
namespace tilestride::aseprite {

void readPalette(ByteReader chunk, Palette& palette);
/// `brightest` is the value of a full channel: 255, or 63 in the oldest files.
void readOldPalette(ByteReader chunk, int brightest, Palette& palette);
std::vector<SpriteTag> readTags(ByteReader chunk);
SpriteSlice readSlice(ByteReader chunk);

} // namespace tilestride::aseprite
