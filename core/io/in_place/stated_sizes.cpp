#include "core/io/in_place/stated_sizes.h"

#include "core/io/in_place/used_tiles.h"

#include <algorithm>

namespace tilestride {

namespace {

bool usesTilesBeyond(Size grid, const Tilesheet& sheet, const Project& project) {
    bool found = false;
    const auto look = [&](const TileRef& tile) {
        found = found || (tile.sheet == sheet.id && !Rect::at({}, grid).contains(tile.key));
    };
    for (const auto& [key, tile] : sheet.tiles) {
        look({sheet.id, key});
    }
    for (const TerrainSet& set : sheet.terrainSets) {
        for (const auto& [key, marks] : set.marks) {
            look({sheet.id, key});
        }
    }
    for (const Level& level : project.levels) {
        forEachUsedTile(level, project, look);
    }
    return found;
}

} // namespace

void useStatedSizes(const StatedSizes& sizes, Project& before, Project& after) {
    for (const auto& [id, size] : sizes) {
        const Tilesheet* old = before.sheets.find(id);
        const Tilesheet* now = after.sheets.find(id);
        if (!old || old->kind != SheetKind::Atlas || size.empty()) {
            continue;
        }
        if (now && now->image.size != size && now->image.path == old->image.path &&
            now->slicing == old->slicing &&
            !usesTilesBeyond(now->slicing.gridIn(size), *now, after)) {
            after.sheets.edit(id)->image.size = size;
        }
        if (old->image.size != size) {
            before.sheets.edit(id)->image.size = size;
        }
    }
}

} // namespace tilestride
