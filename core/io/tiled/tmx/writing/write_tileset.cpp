#include "core/io/tiled/tmx/writing/write_tileset.h"

#include "core/io/tiled/spellings.h"
#include "core/io/tiled/tmx/writing/write_object.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tilestride::tiled::tmx {
namespace {

void writeShapeGroup(PartWriter& xml, const Tile& tile) {
    const Part& group = tile.shapeGroup;
    if (tile.shapes.empty() && group.properties.empty() && group.foreign.empty()) {
        return;
    }
    xml.open("objectgroup")
        .setUnless("name", group.name, {})
        .setUnless("class", group.className, {});
    xml.addPart(group, known::shapeGroup);
    for (const Object& shape : tile.shapes) {
        writeObject(xml, shape);
    }
    xml.close();
}

void writeTile(PartWriter& xml, const Tile& tile) {
    xml.open("tile")
        .set("id", tile.id)
        .setUnless("type", tile.className, {})
        .setUnless("probability", tile.probability, 1);
    if (const Rect& part = tile.imagePart; part != Rect{}) {
        xml.set("x", part.x).set("y", part.y).set("width", part.width).set("height", part.height);
    }
    xml.addPart(tile, known::tile);
    xml.addImage(tile.image, tile);
    writeShapeGroup(xml, tile);
    if (!tile.animation.empty()) {
        xml.open("animation");
        for (const AnimationFrame& frame : tile.animation) {
            xml.open("frame")
                .set("tileid", frame.tileId)
                .set("duration", frame.milliseconds)
                .close();
        }
        xml.close();
    }
    xml.close();
}

void writeWangSet(PartWriter& xml, const WangSet& set) {
    xml.open("wangset")
        .set("name", set.name)
        .setUnless("class", set.className, {})
        .set("type", spelling::spell(spelling::wangKind, set.kind))
        .set("tile", set.tileId);
    xml.addPart(set, known::wangSet);
    for (const WangColor& color : set.colors) {
        xml.open("wangcolor")
            .set("name", color.name)
            .setUnless("class", color.className, {})
            .set("color", color.color.toString())
            .set("tile", color.tileId)
            .set("probability", color.probability);
        xml.addPart(color, known::wangColor);
        xml.close();
    }
    for (const auto& [id, marks] : set.tiles) {
        xml.open("wangtile")
            .set("tileid", id)
            .set("wangid", fmt::format("{}", fmt::join(marks, ",")))
            .close();
    }
    xml.close();
}

} // namespace

void writeTilesetContent(PartWriter& xml, const Tileset& tileset) {
    const Slicing& slicing = tileset.slicing;
    xml.set("name", tileset.name)
        .setUnless("class", tileset.className, {})
        .set("tilewidth", std::max(1, slicing.tileSize.width))
        .set("tileheight", std::max(1, slicing.tileSize.height))
        .setUnless("spacing", slicing.spacing, 0)
        .setUnless("margin", slicing.margin, 0)
        .set("tilecount", tileset.tileCount)
        .set("columns", tileset.columns);
    if (tileset.objectAlignment) {
        xml.set("objectalignment", spelling::spellPivot(*tileset.objectAlignment));
    }
    std::string attributes(known::tileset.attributes);
    if (tileset.fit != TileFit::Natural) {
        xml.set("tilerendersize", "grid");
        attributes += " fillmode";
    }
    if (tileset.fit == TileFit::Contain) {
        xml.set("fillmode", "preserve-aspect-fit");
    }
    xml.addPart(tileset, {attributes, known::tileset.children});

    if (const Point offset = tileset.tileOffset; offset != Point{}) {
        xml.open("tileoffset").set("x", offset.x).set("y", offset.y).close();
    }
    if (tileset.image) {
        xml.addImage(*tileset.image, tileset);
    }
    for (const Tile& tile : tileset.tiles) {
        writeTile(xml, tile);
    }
    if (!tileset.wangSets.empty()) {
        xml.open("wangsets");
        for (const WangSet& set : tileset.wangSets) {
            writeWangSet(xml, set);
        }
        xml.close();
    }
}

void writeUsedTileset(PartWriter& xml, const Tileset& tileset) {
    xml.open("tileset").set("firstgid", tileset.firstGid);
    if (tileset.source.empty()) {
        writeTilesetContent(xml, tileset);
    } else {
        xml.setPath("source", tileset.source);
    }
    xml.close();
}

} // namespace tilestride::tiled::tmx
