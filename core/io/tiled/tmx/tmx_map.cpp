#include "core/io/tiled/tmx/tmx_map.h"

#include "core/base/limits.h"
#include "core/io/tiled/tmx/tmx_cells.h"
#include "core/io/tiled/tmx/tmx_parts.h"
#include "core/io/tiled/tmx/tmx_tileset.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

LayerStyle parseStyle(const XmlElement& element) {
    if (element.text("mode", "normal") != "normal") {
        element.warn("blend modes are not supported: layers are drawn as normal");
    }
    // Before Tiled 0.15, an image layer's offset was its position.
    const bool byPosition = element.name() == "imagelayer" && !element.has("offsetx");
    return {element.flag("visible", true),
            element.flag("locked"),
            std::clamp(element.number("opacity", 1), 0.0, 1.0),
            element.color("tintcolor").value_or(Color::white()),
            {element.number("offsetx", byPosition ? element.number("x") : 0),
             element.number("offsety", byPosition ? element.number("y") : 0)},
            {element.number("parallaxx", 1), element.number("parallaxy", 1)}};
}

std::vector<MapLayer> parseLayers(const XmlElement& parent, Size mapSize, int depth) {
    if (depth > limits::nesting) {
        parent.fail(fmt::format("groups are nested more than {} deep", limits::nesting));
    }
    std::vector<MapLayer> layers;
    for (const XmlElement& element : parent.children()) {
        const std::string_view name = element.name();
        decltype(MapLayer::content) content;
        if (name == "layer") {
            content = parseCells(element, mapSize);
        } else if (name == "objectgroup") {
            content = ObjectGroup{parseObjects(element), element.text("draworder") != "index"};
        } else if (name == "imagelayer") {
            content = ImageLayer{parseImage(element.child("image")), element.flag("repeatx"),
                                 element.flag("repeaty")};
        } else if (name == "group") {
            content = Group{parseLayers(element, mapSize, depth + 1)};
        } else {
            if (name != "properties" && name != "tileset" && name != "editorsettings") {
                element.warn(fmt::format("<{}> is not known, and is left out", name));
            }
            continue;
        }
        layers.push_back(
            {parsePart(element, {"name", "x", "y", "width", "height", "visible", "locked",
                                 "opacity", "tintcolor", "offsetx", "offsety", "parallaxx",
                                 "parallaxy", "draworder", "repeatx", "repeaty"}),
             0, parseStyle(element), std::move(content)});
    }
    return layers;
}

void checkMapFeatures(const XmlElement& element) {
    if (const auto kind = element.text("orientation", "orthogonal"); kind != "orthogonal") {
        element.fail(fmt::format("{} maps are not supported, only orthogonal ones", excerpt(kind)));
    }
    if (element.flag("infinite")) {
        element.fail("infinite maps are not supported; in Tiled, turn off the map's Infinite");
    }
    if (element.text("renderorder", "right-down") != "right-down") {
        element.warn("the render order is not supported: tiles are drawn right, then down");
    }
    if (element.number("parallaxoriginx") != 0 || element.number("parallaxoriginy") != 0) {
        element.warn("the parallax origin is not supported, and has no effect");
    }
}

} // namespace

Map parseTmx(const std::filesystem::path& path, Warnings& warnings) {
    const XmlFile file(path, warnings);
    const XmlElement element = file.root("map");
    checkMapFeatures(element);

    Map map{parsePart(element, {"orientation", "infinite", "width", "height", "tilewidth",
                                "tileheight", "backgroundcolor"})};
    map.size = {element.integer("width", 1, limits::levelSide),
                element.integer("height", 1, limits::levelSide)};
    map.tileSize = {element.integer("tilewidth", 1, limits::tileSide),
                    element.integer("tileheight", 1, limits::tileSide)};
    map.background = element.color("backgroundcolor");
    for (const XmlElement& tileset : element.children("tileset")) {
        map.tilesets.push_back(parseTileset(tileset, map.tileSize));
    }
    map.layers = parseLayers(element, map.size, 0);
    return map;
}

} // namespace tilestride::tiled
