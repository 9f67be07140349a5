#include "core/io/tiled/sheets/tile_numbers.h"

#include "core/io/tiled/sheets/gid_ranges.h"
#include "core/io/tiled/sheets/notes.h"

#include <algorithm>

namespace tilestride::tiled {
namespace {

/// The column and the row of each tile.
constexpr std::string_view orderNote = "tiled.note.order";

} // namespace

int numberedColumns(const Tileset& tileset) {
    return tileset.image && !tileset.imageReplaced
               ? tileset.slicing.gridIn(tileset.image->size).width
               : 0;
}

bool hasOtherColumns(const Tilesheet& sheet, const Tileset& tileset) {
    const int columns = numberedColumns(tileset);
    return columns != 0 && columns != sheet.gridSize().width;
}

TileKey keyOfId(const Tilesheet& sheet, int numberedColumns, int id) {
    return numberedColumns > 0 ? TileKey{id % numberedColumns, id / numberedColumns}
                               : sheet.keyOf(id);
}

void findReplacedImages(Map& map) {
    std::map<std::filesystem::path, std::vector<Tileset*>> byImage;
    const auto add = [&](Tileset& tileset) {
        if (tileset.image && !tileset.image->size.empty()) {
            byImage[tileset.image->path].push_back(&tileset);
        }
    };
    std::ranges::for_each(map.tilesets, add);
    for (auto& [file, pattern] : map.templates) {
        if (pattern.tileset) {
            add(*pattern.tileset);
        }
    }
    for (auto& [image, tilesets] : byImage) {
        std::ranges::sort(tilesets, {}, [](const Tileset* each) {
            return std::pair(each->image->size.width, each->image->size.height);
        });
        const bool nested = std::ranges::is_sorted(
            tilesets, {}, [](const Tileset* each) { return each->image->size.height; });
        for (Tileset* tileset : tilesets) {
            tileset->imageReplaced = !nested;
        }
    }
}

void noteTileOrder(Tilesheet& sheet, const Tileset& tileset) {
    if (std::ranges::is_sorted(tileset.tiles, {}, &Tile::id)) {
        return;
    }
    std::vector<double> keys;
    for (const Tile& tile : tileset.tiles) {
        const Vec2 key = toVec2(keyOfId(sheet, numberedColumns(tileset), tile.id));
        keys.insert(keys.end(), {key.x, key.y});
    }
    noteNumbers(sheet.foreign, orderNote, keys);
}

void restoreTileOrder(const Tilesheet& sheet, std::vector<Tile>& tiles) {
    const std::vector<double> keys = notedNumbers(sheet.foreign, orderNote);
    std::map<int, std::size_t> places;
    for (std::size_t at = 0; at + 1 < keys.size(); at += 2) {
        const TileKey key{floorToInt(keys[at]), floorToInt(keys[at + 1])};
        const auto id = tileIdOf(sheet, key);
        // A tile of an atlas may be listed only to give it its place.
        if (id && places.emplace(*id, at).second && sheet.hasTile(key) &&
            !sheet.tiles.contains(key)) {
            tiles.emplace_back().id = *id;
        }
    }
    std::ranges::stable_sort(tiles, {}, [&](const Tile& tile) {
        const auto place = places.find(tile.id);
        return place != places.end() ? place->second : keys.size();
    });
}

} // namespace tilestride::tiled
