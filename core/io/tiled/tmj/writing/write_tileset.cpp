#include "core/io/tiled/tmj/writing/write_tileset.h"

#include "core/io/file/file_paths.h"
#include "core/io/tiled/spellings.h"
#include "core/io/tiled/tmj/writing/write_parts.h"
#include "core/io/tiled/tmj/writing/write_properties.h"

namespace tilestride::tiled::tmj {
namespace {

Json shapeGroupJson(const Tile& tile, const std::filesystem::path& folder) {
    // In JSON an opacity and a visibility that are not stated are 0 and false.
    Part group = tile.shapeGroup;
    group.foreign.try_emplace("tiled.opacity", "1");
    group.foreign.try_emplace("tiled.visible", "1");
    JsonRecord record;
    record.set("type", "objectgroup").set("name", group.name).set("x", 0).set("y", 0);
    record.set("objects", listJson(tile.shapes,
                                   [&](const Object& shape) { return objectJson(shape, folder); }));
    return finishPart(record, group, folder);
}

Json animationFrameJson(const AnimationFrame& frame) {
    return JsonRecord()
        .set("tileid", frame.tileId)
        .set("duration", frame.milliseconds)
        .finishOnOneLine();
}

Json tileJson(const Tile& tile, const std::filesystem::path& folder) {
    JsonRecord record;
    record.set("id", tile.id)
        .setUnless("type", tile.className, {})
        .setUnless("probability", tile.probability, 1);
    if (!tile.image.path.empty()) {
        addImage(record, tile.image, folder);
    }
    if (const Rect& part = tile.imagePart; part != Rect{}) {
        record.set("x", part.x)
            .set("y", part.y)
            .set("width", part.width)
            .set("height", part.height);
    }
    if (!tile.shapes.empty() || !tile.shapeGroup.properties.empty()) {
        record.set("objectgroup", shapeGroupJson(tile, folder));
    }
    if (!tile.animation.empty()) {
        record.set("animation", listJson(tile.animation, animationFrameJson));
    }
    addProperties(record, tile.properties, folder);
    return record.finish(tile.foreign);
}

Json wangSetJson(const WangSet& set, const std::filesystem::path& folder) {
    const auto colorJson = [&](const WangColor& color) {
        JsonRecord record;
        record.set("name", color.name).set("color", color.color.toString());
        record.set("tile", color.tileId).set("probability", color.probability);
        return finishPart(record, color, folder);
    };
    const auto marksJson = [](const auto& tile) {
        const Json marks{Json::Words{{tile.second.begin(), tile.second.end()}}};
        return JsonRecord().set("tileid", tile.first).set("wangid", marks).finishOnOneLine();
    };
    JsonRecord record;
    record.set("name", set.name)
        .set("type", spelling::spell(spelling::wangKind, set.kind))
        .set("tile", set.tileId)
        .set("colors", listJson(set.colors, colorJson))
        .set("wangtiles", listJson(set.tiles, marksJson));
    return finishPart(record, set, folder);
}

void addPlacement(JsonRecord& record, const Tileset& tileset) {
    if (const Point offset = tileset.tileOffset; offset != Point{}) {
        record.set("tileoffset",
                   JsonRecord().set("x", offset.x).set("y", offset.y).finishOnOneLine());
    }
    if (tileset.objectAlignment) {
        record.set("objectalignment", spelling::spellPivot(*tileset.objectAlignment));
    }
    if (tileset.fit != TileFit::Natural) {
        record.set("tilerendersize", "grid")
            .set("fillmode", tileset.fit == TileFit::Contain ? "preserve-aspect-fit" : "stretch");
    }
}

} // namespace

Json ownTilesetJson(JsonRecord& record, const Tileset& tileset,
                    const std::filesystem::path& folder) {
    record.set("name", tileset.name)
        .set("tilewidth", std::max(1, tileset.slicing.tileSize.width))
        .set("tileheight", std::max(1, tileset.slicing.tileSize.height))
        .set("margin", tileset.slicing.margin)
        .set("spacing", tileset.slicing.spacing)
        .set("columns", tileset.columns)
        .set("tilecount", tileset.tileCount);
    if (tileset.image) {
        addImage(record, *tileset.image, folder);
    }
    addPlacement(record, tileset);
    // Phaser expects the list of a collection, even an empty one.
    if (!tileset.tiles.empty() || !tileset.image) {
        record.set("tiles", listJson(tileset.tiles,
                                     [&](const Tile& tile) { return tileJson(tile, folder); }));
    }
    if (!tileset.wangSets.empty()) {
        record.set("wangsets", listJson(tileset.wangSets, [&](const WangSet& set) {
                       return wangSetJson(set, folder);
                   }));
    }
    return finishPart(record, tileset, folder);
}

Json usedTilesetJson(const Tileset& tileset, const std::filesystem::path& folder) {
    JsonRecord record;
    record.set("firstgid", tileset.firstGid);
    return tileset.source.empty()
               ? ownTilesetJson(record, tileset, folder)
               : record.set("source", storedPath(folder, tileset.source)).finishOnOneLine();
}

} // namespace tilestride::tiled::tmj
