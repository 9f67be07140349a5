#pragma once

#include "core/io/tiled/tiled_map.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace tilestride::tiled {

enum class Syntax { Xml, Json };

/// By its first bytes, or by the file's ending if they do not tell.
Syntax syntaxOf(const std::filesystem::path& file, std::string_view bytes = {});

/// Paths are written as `file` needs them.
std::string textOf(const Map& map, const std::filesystem::path& file, Syntax syntax);
std::string textOf(const Tileset& tileset, const std::filesystem::path& file, Syntax syntax);
std::string textOf(const Template& pattern, const std::filesystem::path& file, Syntax syntax);

} // namespace tilestride::tiled
