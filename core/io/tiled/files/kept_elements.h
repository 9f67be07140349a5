#pragma once

#include "core/io/tiled/tiled_map.h"

/// Looks into the elements that a map or a tileset keeps as XML, from either syntax.
namespace tilestride::tiled {

/// Notes the file that Tiled's own Export writes, which `<editorsettings>` names from the part's.
void noteExportTarget(Part& part);
/// With that file named as it is from `folder`.
Foreign withExportTargetFrom(const std::filesystem::path& folder, Foreign foreign);

/// The cell of a tileset's `<grid>`, if that is isometric.
std::optional<Size> isometricGridOf(const Tileset& tileset);

} // namespace tilestride::tiled
