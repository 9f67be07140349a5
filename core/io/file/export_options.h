#pragma once

#include "core/model/ids.h"

#include <optional>
#include <string>

namespace tilestride {

/// How a Tiled file holds cells. `Csv` is a plain array in JSON; the last three are base64 too.
enum class CellEncoding { Csv, Base64, Zlib, Gzip, Zstd };

/// A writer sees a project in which the level is chosen and the pictures are already in place.
struct ExportOptions {
    static constexpr int mostExtrusion = 16;

    /// A format's name. Without one, the file's ending decides.
    std::string format;
    /// Leaves out every other level. Without one, a format that holds one level takes the first.
    std::optional<LevelId> level;

    CellEncoding encoding = CellEncoding::Csv;
    /// Refers to the Tiled tilesets and templates that were read, rather than embedding them.
    bool keepExternal = false;

    /// Copies every image into one folder beside the export.
    bool gatherImages = false;
    /// By how many pixels the edges of an atlas's tiles are repeated outwards.
    int extrude = 0;

    friend bool operator==(const ExportOptions&, const ExportOptions&) = default;
};

} // namespace tilestride
