#include "core/io/tiled/tmx/tmx_reader.h"

#include "core/base/limits.h"
#include "core/io/tiled/read_spellings.h"
#include "core/io/tiled/tmx/tmx_cells.h"
#include "core/io/tiled/tmx/tmx_objects.h"
#include "core/io/tiled/tmx/tmx_parts.h"
#include "core/io/tiled/tmx/tmx_tileset.h"

#include <fmt/core.h>

namespace tilestride::tiled::tmx {
namespace {

std::vector<MapLayer> parseLayers(const XmlElement& parent, const Map& map, Loader& loader,
                                  int depth) {
    if (depth > limits::nesting) {
        parent.fail(fmt::format("groups are nested more than {} deep", limits::nesting));
    }
    std::vector<MapLayer> layers;
    for (const XmlElement& element : parent.children()) {
        const std::string_view name = element.name();
        if (!isAmong(name, "layer objectgroup imagelayer group")) {
            continue;
        }
        MapLayer& layer = layers.emplace_back(MapLayer{parsePart(element, known::layer)});
        layer.id = readId(element, "id");
        layer.style = readStyle(element, name == "imagelayer" && !element.has("offsetx"));
        if (name == "layer") {
            layer.content = parseCells(element, map.size);
        } else if (name == "objectgroup") {
            layer.content =
                ObjectGroup{parseObjects(element, loader), element.text("draworder") != "index"};
        } else if (name == "imagelayer") {
            layer.content = ImageLayer{parseImage(element.child("image"), layer),
                                       element.flag("repeatx"), element.flag("repeaty")};
        } else {
            layer.content = Group{parseLayers(element, map, loader, depth + 1)};
        }
    }
    return layers;
}

Orientation parseOrientation(const XmlElement& element) {
    const std::string word = element.text("orientation", "orthogonal");
    const auto orientation = spelling::parse<Orientation>(spelling::orientation, word);
    if (!orientation) {
        element.fail(fmt::format("{} maps are not supported, only orthogonal, isometric, staggered "
                                 "and hexagonal ones",
                                 excerpt(word)));
    }
    return *orientation;
}

} // namespace

Map readMap(const std::filesystem::path& file, std::string bytes, Loader& loader) {
    const XmlFile xml(file, std::move(bytes), loader.warnings());
    const XmlElement element = xml.root("map");

    Map map{parsePart(element, known::map)};
    map.lattice = readLattice(element, parseOrientation(element));
    readMapHead(element, map);
    for (const XmlElement& tileset : element.children("tileset")) {
        map.tilesets.push_back(parseUsedTileset(tileset, loader));
    }
    map.layers = parseLayers(element, map, loader, 0);
    return map;
}

Tileset readTileset(const std::filesystem::path& file, std::string bytes, Loader& loader) {
    const XmlFile xml(file, std::move(bytes), loader.warnings());
    return parseTileset(xml.root("tileset"), loader);
}

Template readTemplate(const std::filesystem::path& file, std::string bytes, Loader& loader) {
    const XmlFile xml(file, std::move(bytes), loader.warnings());
    const XmlElement element = xml.root("template");
    if (!element.child("object")) {
        element.fail("the template has no <object>");
    }
    Template pattern{parseObject(element.child("object"), loader), std::nullopt};
    if (const XmlElement tileset = element.child("tileset")) {
        pattern.tileset = parseUsedTileset(tileset, loader);
    }
    return pattern;
}

} // namespace tilestride::tiled::tmx
