#include "core/io/tiled/tmj/writing/tmj_writer.h"

#include "core/base/overloaded.h"
#include "core/io/numbers/grid_words.h"
#include "core/io/tiled/cells/cell_writing.h"
#include "core/io/tiled/tmj/writing/write_parts.h"
#include "core/io/tiled/tmj/writing/write_tileset.h"
#include "core/io/tiled/write_spellings.h"

namespace tilestride::tiled::tmj {
namespace {

JsonRecord fileOfType(std::string_view type) {
    // Several loaders insist on a `tiledversion`, so it names the first release of this format.
    return JsonRecord().set("type", type).set("version", "1.10").set("tiledversion", "1.10.0");
}

Json dataJson(const CellGrid& grid, const Rect& area, CellEncoding encoding) {
    if (isBase64(encoding)) {
        return {base64Cells(grid, area, encoding)};
    }
    return {Json::LazyWords{wordsOfArea(grid, area), static_cast<std::size_t>(area.width)}};
}

void addChunks(JsonRecord& record, const Cells& cells) {
    const std::vector<Rect> chunks = chunksOf(cells);
    Rect all;
    for (const Rect& chunk : chunks) {
        all = all.united(chunk);
    }
    record.set("startx", all.x)
        .set("starty", all.y)
        .set("width", all.width)
        .set("height", all.height);
    record.set("chunks", listJson(chunks, [&](const Rect& area) {
                   return JsonRecord()
                       .set("x", area.x)
                       .set("y", area.y)
                       .set("width", area.width)
                       .set("height", area.height)
                       .set("data", dataJson(cells.gids, area, cells.encoding))
                       .finish();
               }));
}

void addCells(JsonRecord& record, const Cells& cells, const Map& map) {
    if (isBase64(cells.encoding)) {
        record.set("encoding", "base64").set("compression", compressionName(cells.encoding));
    }
    if (map.infinite) {
        addChunks(record, cells);
    } else {
        record.set("width", map.size.width)
            .set("height", map.size.height)
            .set("data",
                 dataJson(cells.gids, {0, 0, map.size.width, map.size.height}, cells.encoding));
    }
}

void addObjects(JsonRecord& record, const ObjectGroup& group, const Map& map,
                const std::filesystem::path& folder) {
    record.set("draworder", group.sortByY ? "topdown" : "index");
    record.set("objects", listJson(group.objects, [&](const Object& object) {
                   const auto pattern = map.templates.find(object.templateFile);
                   return objectJson(object, folder,
                                     pattern == map.templates.end() ? nullptr
                                                                    : &pattern->second.object);
               }));
}

void addStyle(JsonRecord& record, const LayerStyle& style) {
    record.set("x", 0)
        .set("y", 0)
        .set("opacity", style.opacity)
        .set("visible", style.visible)
        .setUnless("locked", style.locked, false)
        .setUnless("tintcolor", style.tint.toString(), Color::white().toString())
        .setUnless("parallaxx", style.parallax.x, 1)
        .setUnless("parallaxy", style.parallax.y, 1);
    if (style.offset != Vec2{}) {
        record.set("offsetx", style.offset.x).set("offsety", style.offset.y);
    }
}

Json layersJson(const std::vector<MapLayer>& layers, const Map& map,
                const std::filesystem::path& folder) {
    static constexpr spelling::List<4> types{"tilelayer", "objectgroup", "imagelayer", "group"};
    return listJson(layers, [&](const MapLayer& layer) {
        JsonRecord record;
        record.set("id", layer.id)
            .set("name", layer.name)
            .set("type", spelling::spell(types, layer.content.index()));
        addStyle(record, layer.style);
        std::visit(Overloaded{
                       [&](const Cells& cells) { addCells(record, cells, map); },
                       [&](const ObjectGroup& group) { addObjects(record, group, map, folder); },
                       [&](const ImageLayer& picture) {
                           addImage(record, picture.image, folder);
                           record.setUnless("repeatx", picture.repeatX, false)
                               .setUnless("repeaty", picture.repeatY, false);
                       },
                       [&](const Group& group) {
                           record.set("layers", layersJson(group.layers, map, folder));
                       },
                   },
                   layer.content);
        return finishPart(record, layer, folder);
    });
}

} // namespace

void streamTmj(const Map& map, const std::filesystem::path& folder, const TextSink& sink) {
    JsonRecord record = fileOfType("map");
    writeMapHead(record, map);
    record.set("nextlayerid", map.nextLayerId).set("nextobjectid", map.nextObjectId);
    if (map.background) {
        record.set("backgroundcolor", map.background->toString());
    }
    record.set("tilesets", listJson(map.tilesets, [&](const Tileset& tileset) {
                   return usedTilesetJson(tileset, folder);
               }));
    record.set("layers", layersJson(map.layers, map, folder));
    streamJson(finishPart(record, map, folder), sink);
}

std::string tsjText(const Tileset& tileset, const std::filesystem::path& folder) {
    JsonRecord record = fileOfType("tileset");
    return printJson(ownTilesetJson(record, tileset, folder));
}

std::string tjText(const Template& pattern, const std::filesystem::path& folder) {
    JsonRecord record;
    record.set("object", objectJson(pattern.object, folder));
    if (pattern.tileset) {
        record.set("tileset", usedTilesetJson(*pattern.tileset, folder));
    }
    return printJson(record.set("type", "template").finish());
}

} // namespace tilestride::tiled::tmj
