#include "core/io/tiled/import/part_keys.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace tilestride::tiled {

std::string fileKey(const std::filesystem::path& folder, const std::filesystem::path& file) {
    const std::filesystem::path way = file.lexically_relative(folder);
    return toUtf8(way.empty() ? file : way);
}

std::string layerKey(const std::string& map, int number) {
    return fmt::format("{}: layer {}", map, number);
}

std::string objectKey(const std::string& map, std::int64_t number) {
    return fmt::format("{}: object {}", map, number);
}

std::string embeddedKey(const std::string& map, const std::string& tileset) {
    return fmt::format("{}: tileset {}", map, tileset);
}

std::string animationKey(SheetId sheet, TileKey tile) {
    return fmt::format("{}: animation {},{}", sheet.toString(), tile.x, tile.y);
}

std::string terrainsKey(SheetId sheet, const std::string& name) {
    return fmt::format("{}: terrains {}", sheet.toString(), name);
}

void listSheetIds(const Tilesheet& sheet, StoredIds& ids) {
    for (const auto& [key, tile] : sheet.tiles) {
        if (tile.clip) {
            ids.list(animationKey(sheet.id, key), tile.clip.value);
        }
    }
    DistinctKeys distinct;
    for (const TerrainSet& set : sheet.terrainSets) {
        ids.list(distinct(terrainsKey(sheet.id, set.name)), set.id.value);
    }
}

} // namespace tilestride::tiled
