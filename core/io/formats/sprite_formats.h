#pragma once

#include <filesystem>

namespace tilestride {

/// As `isSpriteFile`, but a `.json` is looked into, since it may as well be a map or a game.
bool holdsSprite(const std::filesystem::path& file);

} // namespace tilestride
