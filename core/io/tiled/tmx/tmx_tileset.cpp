#include "core/io/tiled/tmx/tmx_tileset.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/tiled/tmx/tmx_parts.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

constexpr int lastGid = static_cast<int>(~Flips::mask);

Vec2 parseObjectAlignment(const std::string& word) {
    if (word.empty() || word == "unspecified") {
        return {0, 1};
    }
    const auto share = [](bool atStart, bool atEnd) { return atStart ? 0 : (atEnd ? 1 : 0.5); };
    return {share(word.ends_with("left"), word.ends_with("right")),
            share(word.starts_with("top"), word.starts_with("bottom"))};
}

Tile parseTile(const XmlElement& element) {
    constexpr int side = limits::imageSide;
    Tile tile{
        parsePart(element, {"id", "class", "type", "probability", "x", "y", "width", "height"})};
    tile.id = element.integer("id", 0, lastGid);
    tile.probability = std::max(0.0, element.number("probability", 1));
    tile.image = parseImage(element.child("image"));
    tile.imagePart = {element.integer("x", 0, side, 0), element.integer("y", 0, side, 0),
                      element.integer("width", 0, side, 0), element.integer("height", 0, side, 0)};
    tile.shapes = parseObjects(element.child("objectgroup"));
    for (const XmlElement& frame : element.child("animation").children("frame")) {
        tile.animation.push_back({frame.integer("tileid", 0, lastGid),
                                  frame.integer("duration", 0, limits::milliseconds)});
    }
    return tile;
}

void warnOfTilesetFeatures(const XmlElement& element) {
    if (const XmlElement sets = element.child("wangsets")) {
        sets.warn("Wang sets are not supported, and are left out");
    }
    if (const XmlElement terrains = element.child("terraintypes")) {
        terrains.warn("terrain types are not supported, and are left out");
    }
    if (element.text("tilerendersize", "tile") != "tile") {
        element.warn("tilerendersize is not supported: tiles are drawn at their own size");
    }
}

Tileset parseTilesetContent(const XmlElement& element) {
    constexpr int side = limits::tileSide;
    Tileset tileset{parsePart(element, {"name", "firstgid", "tilewidth", "tileheight", "margin",
                                        "spacing", "tilecount", "columns"})};
    warnOfTilesetFeatures(element);
    if (const XmlElement image = element.child("image")) {
        tileset.image = parseImage(image);
    }
    // An empty collection has no tile size.
    const int least = tileset.image ? 1 : 0;
    tileset.slicing = {{std::max(1, element.integer("tilewidth", least, side)),
                        std::max(1, element.integer("tileheight", least, side))},
                       element.integer("margin", 0, side, 0),
                       element.integer("spacing", 0, side, 0)};
    const XmlElement offset = element.child("tileoffset");
    tileset.tileOffset = {offset.integer("x", -side, side, 0), offset.integer("y", -side, side, 0)};
    tileset.objectAlignment = parseObjectAlignment(element.text("objectalignment"));
    std::ranges::transform(element.children("tile"), std::back_inserter(tileset.tiles), parseTile);
    return tileset;
}

Tileset parseExternalTileset(const XmlElement& reference, Size mapTileSize) {
    const std::filesystem::path path = reference.path("source");
    const std::string ending = lowercased(toUtf8(path.extension()));
    if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
        reference.warn(fmt::format("the tileset {} is missing; its cells are kept", toUtf8(path)));
    } else if (ending == ".tsj" || ending == ".json") {
        reference.fail(fmt::format("JSON tilesets such as {} are not supported", toUtf8(path)));
    } else {
        const XmlFile file(path, reference.file().warnings());
        return parseTilesetContent(file.root("tileset"));
    }
    Tileset standIn{{reference.file().path(), reference.place(), toUtf8(path.stem())}};
    standIn.image.emplace();
    standIn.slicing.tileSize = mapTileSize;
    return standIn;
}

} // namespace

Tileset parseTileset(const XmlElement& element, Size mapTileSize) {
    const bool external = element.has("source");
    Tileset tileset =
        external ? parseExternalTileset(element, mapTileSize) : parseTilesetContent(element);
    tileset.firstGid = static_cast<std::uint32_t>(element.integer("firstgid", 1, lastGid));
    if (external) {
        tileset.foreign["tiled.source"] = element.text("source");
    }
    return tileset;
}

} // namespace tilestride::tiled
