#pragma once

#include "core/base/result.h"
#include "core/io/output/export_options.h"
#include "core/io/output/picture_files.h"
#include "core/io/tiled/export/export_context.h"
#include "core/io/tiled/tiled_map.h"
#include "core/model/project.h"

namespace tilestride::tiled {

/// Its choices are in the order of `CellEncoding`.
inline const FormatOption encodingOption{
    .name = "encoding",
    .label = translatable("&Cells"),
    .help = translatable("How the map holds its cells; Phaser cannot read compressed ones"),
    .kind = FormatOption::Kind::Choice,
    .placeholder = "E",
    .choices = {{"csv", translatable("Plain numbers")},
                {"base64", translatable("Base64")},
                {"zlib", translatable("Base64, zlib")},
                {"gzip", translatable("Base64, gzip")},
                {"zstd", translatable("Base64, Zstandard")}}};
inline const FormatOption keepExternalOption{
    .name = "keep-external",
    .label = translatable("&Keep tilesets and templates in their own files"),
    .help = translatable("Refer to Tiled's tileset and template files; Phaser needs them embedded"),
    // An external tileset would go on naming the old picture.
    .excludes = {&gatherImagesOption, &extrudeOption}};
inline const std::vector mapOptions{&encodingOption, &keepExternalOption, &gatherImagesOption,
                                    &extrudeOption};

/// One of the project's levels as a map. The warnings list what Tiled cannot hold.
Map exportMap(const Project& project, const Level& level, const ExportOptions& options,
              Warnings& warnings, const FileLinks& links = {});

} // namespace tilestride::tiled
