#pragma once

#include "core/io/output/output.h"
#include "core/io/output/picture_files.h"
#include "core/io/tiled/export/export_map.h"

#include <vector>

namespace tilestride::tiled {

inline const FormatOption mapFormatOption{
    .name = "maps",
    .label = translatable("&Maps"),
    .help = translatable("The syntax of a world's maps and tilesets"),
    .kind = FormatOption::Kind::Choice,
    .placeholder = "F",
    .choices = {{"tmx", translatable("XML (.tmx)")}, {"tmj", translatable("JSON (.tmj)")}}};

inline const std::vector worldOptions{&mapFormatOption, &encodingOption, &gatherImagesOption,
                                      &extrudeOption};

/// Writes a `.world`, and beside it a map for each level and a tileset file for each tilesheet.
/// Each further world of the project gets a file too. The warnings list what Tiled cannot hold.
Result<Warnings> writeWorld(const Project& project, Output& output, const ExportOptions& options);

} // namespace tilestride::tiled
