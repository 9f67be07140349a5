#pragma once

#include "core/io/sprite/sprite.h"
#include "core/model/project.h"

namespace tilestride {

/// Adds a tilesheet with a tile for each frame, and a clip for each tag. Frames of one size make
/// an atlas; loose pictures make a collection.
SheetId addSpriteSheet(Project& project, const Sprite& sprite, IdSource& ids);

/// The sheet that `addSpriteSheet` made of this file, if any.
const Tilesheet* findSpriteSheet(const Project& project, const std::filesystem::path& file);

/// Brings what was made of the sprite's file up to date with what the artist has changed since.
/// Whatever else the user has changed or added stays. The warnings are those of `followFrames`.
Warnings followSprite(Project& project, const Sprite& sprite, IdSource& ids);

} // namespace tilestride
