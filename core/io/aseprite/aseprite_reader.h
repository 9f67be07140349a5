#pragma once

#include "core/io/sprite/sprite.h"

namespace tilestride {

/// The bytes of an .aseprite or .ase file. Throws a `ReadError`.
Sprite parseAseprite(std::string_view bytes, const std::filesystem::path& file);

} // namespace tilestride
