#pragma once

#include "core/io/sprite/sprite.h"

namespace tilestride {

/// Sheet JSON as Aseprite and TexturePacker write it, hash or array. Throws a `ReadError`.
Sprite parseSheetJson(std::string_view text, const std::filesystem::path& file);

} // namespace tilestride
