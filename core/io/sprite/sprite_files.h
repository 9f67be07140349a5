#pragma once

#include "core/io/file/opened_project.h"
#include "core/io/sprite/sprite.h"

namespace tilestride {

/// An Aseprite file or sheet JSON. It has a frame, its picture is within `limits`, and it has a
/// tag: one of all frames, if the file has none.
Result<Sprite> readSprite(const std::filesystem::path& file);

/// The sprite's tilesheet and clips, and a level in which all the clips play side by side.
Result<OpenedProject> openSprite(const std::filesystem::path& file);

/// Follows each sprite file of the project that can be read, as the editor does when it opens one.
Warnings followSpriteFiles(Project& project);

} // namespace tilestride
