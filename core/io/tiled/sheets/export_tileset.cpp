#include "core/io/tiled/sheets/export_tileset.h"

#include "core/io/file/read_error.h"
#include "core/io/tiled/files/loader.h"
#include "core/io/tiled/properties/class_defaults.h"
#include "core/io/tiled/sheets/export_animation.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/io/tiled/sheets/object_alignment.h"
#include "core/io/tiled/sheets/sheet_import.h"
#include "core/io/tiled/sheets/sheet_notes.h"
#include "core/io/tiled/sheets/tile_collision.h"
#include "core/io/tiled/sheets/tile_numbers.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

std::string placeOfSheet(const Tilesheet& sheet) {
    return fmt::format("tilesheet \"{}\"", sheet.name);
}

Tile exportTile(TileKey key, int id, const Tilesheet& sheet, ExportContext& context) {
    const TileData& data = sheet.tile(key);
    const std::string place = fmt::format("{}, tile {}", placeOfSheet(sheet), id);
    Tile tile{partFrom({}, context.exportProperties(data.properties, place), data.foreign), id,
              data.weight, data.image, data.imagePart};
    tile.className = data.className;
    exportCollision(sheet, key, place, context, tile);
    context.leaveToClass(tile, data.foreign, use::tile);
    if (const Clip* clip = context.project().clips.find(data.clip)) {
        tile.animation = exportAnimation(*clip, sheet, place, context);
    }
    return tile;
}

WangSet exportTerrains(const TerrainSet& set, const Tilesheet& sheet, ExportContext& context) {
    const std::string place = fmt::format("{}, terrains \"{}\"", placeOfSheet(sheet), set.name);
    const auto partOf = [&](const auto& source, std::string_view use) {
        Part part = partFrom(source.name, context.exportProperties(source.properties, place),
                             source.foreign);
        context.leaveToClass(part, source.foreign, use);
        return part;
    };
    const auto iconOf = [&](const Foreign& foreign) {
        const std::vector<double> key = notedNumbers(foreign, iconNote);
        return key.size() == 2
                   ? tileIdOf(sheet, {floorToInt(key[0]), floorToInt(key[1])}).value_or(-1)
                   : -1;
    };
    WangSet wang{partOf(set, use::wangSet), set.kind, iconOf(set.foreign)};
    for (const Terrain& terrain : set.terrains) {
        wang.colors.push_back({partOf(terrain, use::wangColor), terrain.color,
                               iconOf(terrain.foreign), terrain.weight});
    }
    for (auto [key, marks] : set.marks) {
        // Tiled refuses the whole file for a colour that is not there.
        std::ranges::replace_if(
            marks, [&](std::uint8_t mark) { return mark > set.terrains.size(); }, 0);
        if (const auto id = tileIdOf(sheet, key)) {
            wang.tiles[*id] = marks;
        }
    }
    return wang;
}

void describeTiles(const Tilesheet& sheet, Tileset& tileset) {
    tileset.slicing = sheet.slicing;
    if (sheet.kind == SheetKind::Atlas) {
        const Size grid = sheet.gridSize();
        tileset.image = sheet.image;
        tileset.columns = grid.width;
        tileset.tileCount = grid.width * grid.height;
        return;
    }
    tileset.columns = std::max(0, notedInteger(sheet.foreign, columnsNote));
    tileset.tileCount = static_cast<int>(sheet.tiles.size());
    tileset.slicing.tileSize = largestTileOf(sheet);
}

bool saysTheSameAsSource(const Tilesheet& sheet, const Project& project) {
    const std::filesystem::path source = sourceOf(sheet);
    const auto same = catchReadErrors(source, [&] {
        Warnings known;
        Loader loader(known);
        const Tileset& tileset = loader.tileset(source, {});
        StoredIds ids;
        listSheetIds(sheet, ids);
        // The map's numbers go by the image as it is now.
        return !hasOtherColumns(sheet, tileset) &&
               SheetImport(tileset, sheet.id, ids, project, known).isIn(project);
    });
    return same.value_or(false);
}

void referToSource(const Tilesheet& sheet, Tileset& tileset, TilesetPlacement placement,
                   ExportContext& context) {
    const std::filesystem::path source = sourceOf(sheet);
    if (standsInForSource(sheet)) {
        tileset.source = source;
        tileset.missing = true;
        tileset.image.reset();
        if (!sheet.tiles.empty()) {
            context.warn(placeOfSheet(sheet), "what is set on a missing tileset is left out");
        }
    } else if (placement == TilesetPlacement::ExternalIfUnchanged && !source.empty()) {
        if (saysTheSameAsSource(sheet, context.project())) {
            tileset.source = source;
        } else {
            context.warn(placeOfSheet(sheet),
                         fmt::format("\"{}\" is embedded, since it differs from its tileset file",
                                     sheet.name));
        }
    }
}

} // namespace

Tileset exportSheet(const Tilesheet& sheet, ExportContext& context) {
    const std::string place = placeOfSheet(sheet);
    Tileset tileset{
        partFrom(sheet.name, context.exportProperties(sheet.properties, place), sheet.foreign)};
    context.leaveToClass(tileset, sheet.foreign, use::tileset);
    describeTiles(sheet, tileset);
    tileset.tileOffset = sheet.drawOffset;
    tileset.objectAlignment = statedAlignment(sheet);
    tileset.fit = sheet.fit;
    for (const auto& [key, data] : sheet.tiles) {
        if (const auto id = tileIdOf(sheet, key)) {
            tileset.tiles.push_back(exportTile(key, *id, sheet, context));
        } else {
            context.warn(place, "what is set on tiles to the right of the image is left out");
        }
    }
    restoreTileOrder(sheet, tileset.tiles);
    for (const TerrainSet& set : sheet.terrainSets) {
        tileset.wangSets.push_back(exportTerrains(set, sheet, context));
    }
    return tileset;
}

std::vector<Tileset> exportTilesets(ExportContext& context, TilesetPlacement placement) {
    std::vector<Tileset> tilesets;
    // A property of one sheet may name a tile of another, which then gets its gids.
    while (tilesets.size() < context.gidRanges().size()) {
        const GidRange range = context.gidRanges()[tilesets.size()];
        const Tilesheet& sheet = *context.project().sheets.find(range.sheet);
        Tileset& tileset = tilesets.emplace_back();
        if (const auto file = context.links().tilesets.find(sheet.id);
            file != context.links().tilesets.end()) {
            tileset.source = file->second;
        } else {
            tileset = exportSheet(sheet, context);
            referToSource(sheet, tileset, placement, context);
        }
        tileset.firstGid = range.first;
    }
    return tilesets;
}

Size largestTileOf(const Tilesheet& sheet) {
    Size largest = sheet.slicing.tileSize;
    for (const auto& [key, data] : sheet.tiles) {
        const Rect shown = sheet.pictureOf(key).source;
        largest = {std::max(largest.width, shown.width), std::max(largest.height, shown.height)};
    }
    return largest;
}

} // namespace tilestride::tiled
