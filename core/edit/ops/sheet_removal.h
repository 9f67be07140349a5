#pragma once

#include "core/base/region.h"
#include "core/model/project.h"

namespace tilestride {

/// What shows the tiles of a sheet, in the whole project.
struct SheetUses {
    std::int64_t cells = 0;
    std::int64_t frames = 0;
    /// Entities and prefabs that name the tile themselves.
    std::int64_t sprites = 0;
    std::int64_t stamps = 0;

    friend bool operator==(const SheetUses&, const SheetUses&) = default;
};

/// Of all the sheet's tiles, if `tiles` is not given.
SheetUses countSheetUses(const Project& project, SheetId id,
                         const std::optional<Region>& tiles = {});

/// These two also clear what `countSheetUses` counts, and remove a clip that has no frame left.
void removeSheet(Project& project, SheetId id);
void removeLooseTiles(Project& project, SheetId id, const Region& tiles);

} // namespace tilestride
