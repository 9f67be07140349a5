#include "core/io/tiled/tmx/tmx_tileset.h"

#include "core/base/limits.h"
#include "core/io/tiled/read_spellings.h"
#include "core/io/tiled/tmx/tmx_objects.h"
#include "core/io/tiled/tmx/tmx_parts.h"
#include "core/io/tiled/tmx/tmx_wang.h"

namespace tilestride::tiled::tmx {
namespace {

Tile parseTile(const XmlElement& element, Loader& loader) {
    constexpr int side = limits::imageSide;
    Tile tile{parsePart(element, known::tile)};
    tile.id = element.integer("id", 0, lastGid);
    tile.probability = std::max(0.0, element.number("probability", 1));
    tile.image = parseImage(element.child("image"), tile);
    tile.imagePart = {element.integer("x", 0, side, 0), element.integer("y", 0, side, 0),
                      element.integer("width", 0, side, 0), element.integer("height", 0, side, 0)};
    if (const XmlElement group = element.child("objectgroup")) {
        tile.shapeGroup = parsePart(group, known::shapeGroup);
        tile.shapes = parseObjects(group, loader);
        addTemplateProperties(tile.shapes, loader);
    }
    for (const XmlElement& frame : element.child("animation").children("frame")) {
        tile.animation.push_back({frame.integer("tileid", 0, lastGid),
                                  frame.integer("duration", 0, limits::milliseconds)});
    }
    return tile;
}

TileFit parseFit(const XmlElement& element, Foreign& foreign) {
    // The fill mode also applies to tile objects, so it is foreign unless the fit says it.
    if (element.text("tilerendersize") != "grid") {
        return TileFit::Natural;
    }
    foreign.erase("tiled.fillmode");
    return element.text("fillmode") == "preserve-aspect-fit" ? TileFit::Contain : TileFit::Stretch;
}

} // namespace

Tileset parseTileset(const XmlElement& element, Loader& loader) {
    constexpr int side = limits::tileSide;
    Tileset tileset{parsePart(element, known::tileset)};
    if (const XmlElement image = element.child("image")) {
        tileset.image = parseImage(image, tileset);
    }
    // An empty collection has no tile size.
    const int least = tileset.image ? 1 : 0;
    tileset.slicing = {{std::max(1, element.integer("tilewidth", least, side)),
                        std::max(1, element.integer("tileheight", least, side))},
                       element.integer("margin", 0, side, 0),
                       element.integer("spacing", 0, side, 0)};
    tileset.columns = element.integer("columns", 0, lastGid, 0);
    tileset.tileCount = element.integer("tilecount", 0, lastGid, 0);
    const XmlElement offset = element.child("tileoffset");
    tileset.tileOffset = {offset.integer("x", -side, side, 0), offset.integer("y", -side, side, 0)};
    tileset.objectAlignment = spelling::parsePivot(element.text("objectalignment"));
    tileset.fit = parseFit(element, tileset.foreign);
    for (const XmlElement& tile : element.children("tile")) {
        tileset.tiles.push_back(parseTile(tile, loader));
    }
    tileset.wangSets = parseWangSets(element);
    return tileset;
}

Tileset parseUsedTileset(const XmlElement& element, Loader& loader) {
    const std::filesystem::path source = element.path("source");
    const Part user{element.file().path(), element.place()};
    Tileset tileset = source.empty() ? parseTileset(element, loader) : loader.tileset(source, user);
    tileset.firstGid = static_cast<std::uint32_t>(element.integer("firstgid", 1, lastGid));
    return tileset;
}

} // namespace tilestride::tiled::tmx
