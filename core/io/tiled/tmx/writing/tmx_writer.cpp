#include "core/io/tiled/tmx/tmx_writer.h"

#include "core/io/numbers/grid_words.h"
#include "core/io/numbers/word_text.h"
#include "core/io/tiled/cells/cell_writing.h"
#include "core/io/tiled/tmx/writing/write_object.h"
#include "core/io/tiled/tmx/writing/write_tileset.h"
#include "core/io/tiled/write_spellings.h"

namespace tilestride::tiled::tmx {
namespace {

constexpr std::string_view formatVersion = "1.10";

void writeArea(PartWriter& xml, const CellGrid& grid, const Rect& area, CellEncoding encoding) {
    if (encoding == CellEncoding::Elements) {
        for (const std::uint32_t gid : wordsOfArea(grid, area).all()) {
            xml.open("tile").setUnless("gid", gid, 0).close();
        }
        return;
    }
    xml.rawText([&](const TextSink& sink) {
        sink("\n");
        if (encoding == CellEncoding::Csv) {
            printWords(wordsOfArea(grid, area), area.width, "\n", sink);
        } else {
            sink(base64Cells(grid, area, encoding));
        }
        sink("\n");
    });
}

void writeCells(PartWriter& xml, const Cells& cells, const Map& map) {
    xml.open("data");
    if (cells.encoding != CellEncoding::Elements) {
        xml.set("encoding", isBase64(cells.encoding) ? "base64" : "csv")
            .setUnless("compression", compressionName(cells.encoding), {});
    }
    if (map.infinite) {
        for (const Rect& area : chunksOf(cells)) {
            xml.open("chunk")
                .set("x", area.x)
                .set("y", area.y)
                .set("width", area.width)
                .set("height", area.height);
            writeArea(xml, cells.gids, area, cells.encoding);
            xml.close();
        }
    } else {
        writeArea(xml, cells.gids, Rect::at({}, map.size), cells.encoding);
    }
    xml.close();
}

/// Leaves the element open for more attributes.
void openLayer(PartWriter& xml, std::string_view element, const MapLayer& layer) {
    const LayerStyle& style = layer.style;
    xml.open(element)
        .setUnless("id", layer.id, 0)
        .set("name", layer.name)
        .setUnless("class", layer.className, {})
        .setUnless("visible", style.visible, true)
        .setUnless("locked", style.locked, false)
        .setUnless("opacity", style.opacity, 1)
        .setUnless("tintcolor", style.tint.toString(), Color::white().toString())
        .setUnless("parallaxx", style.parallax.x, 1)
        .setUnless("parallaxy", style.parallax.y, 1);
    if (style.offset != Vec2{}) {
        xml.set("offsetx", style.offset.x).set("offsety", style.offset.y);
    }
}

void writeLayer(PartWriter& xml, const MapLayer& layer, const Map& map) {
    if (const auto* cells = std::get_if<Cells>(&layer.content)) {
        openLayer(xml, "layer", layer);
        xml.set("width", map.size.width).set("height", map.size.height);
        xml.addPart(layer, known::layer);
        writeCells(xml, *cells, map);
    } else if (const auto* objects = std::get_if<ObjectGroup>(&layer.content)) {
        openLayer(xml, "objectgroup", layer);
        if (!objects->sortByY) {
            xml.set("draworder", "index");
        }
        xml.addPart(layer, known::layer);
        for (const Object& object : objects->objects) {
            const auto found = map.templates.find(object.templateFile);
            writeObject(xml, object, found == map.templates.end() ? nullptr : &found->second);
        }
    } else if (const auto* picture = std::get_if<ImageLayer>(&layer.content)) {
        openLayer(xml, "imagelayer", layer);
        xml.setUnless("repeatx", picture->repeatX, false)
            .setUnless("repeaty", picture->repeatY, false);
        xml.addPart(layer, known::layer);
        xml.addImage(picture->image, layer);
    } else {
        openLayer(xml, "group", layer);
        xml.addPart(layer, known::layer);
        for (const MapLayer& inner : std::get<Group>(layer.content).layers) {
            writeLayer(xml, inner, map);
        }
    }
    xml.close();
}

} // namespace

void streamTmx(const Map& map, const std::filesystem::path& folder, const TextSink& sink) {
    PartWriter xml(folder);
    xml.streamTo(sink);
    xml.open("map").set("version", formatVersion).setUnless("class", map.className, {});
    writeMapHead(xml, map);
    if (map.background) {
        xml.set("backgroundcolor", map.background->toString());
    }
    xml.set("nextlayerid", map.nextLayerId).set("nextobjectid", map.nextObjectId);
    xml.addPart(map, known::map);
    for (const Tileset& tileset : map.tilesets) {
        writeUsedTileset(xml, tileset);
    }
    for (const MapLayer& layer : map.layers) {
        writeLayer(xml, layer, map);
    }
    xml.close();
    sink(std::move(xml).finish());
}

std::string tsxText(const Tileset& tileset, const std::filesystem::path& folder) {
    PartWriter xml(folder);
    xml.open("tileset").set("version", formatVersion);
    writeTilesetContent(xml, tileset);
    xml.close();
    return std::move(xml).finish();
}

std::string txText(const Template& pattern, const std::filesystem::path& folder) {
    PartWriter xml(folder);
    xml.open("template");
    if (pattern.tileset) {
        writeUsedTileset(xml, *pattern.tileset);
    }
    writeObject(xml, pattern.object);
    xml.close();
    return std::move(xml).finish();
}

} // namespace tilestride::tiled::tmx
