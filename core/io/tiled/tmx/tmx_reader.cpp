#include "core/io/tiled/tmx/tmx_reader.h"

#include "core/base/limits.h"
#include "core/io/tiled/tmx/tmx_cells.h"
#include "core/io/tiled/tmx/tmx_objects.h"
#include "core/io/tiled/tmx/tmx_parts.h"
#include "core/io/tiled/tmx/tmx_tileset.h"
#include "core/io/tiled/words/words.h"

#include <fmt/core.h>

namespace tilestride::tiled::tmx {
namespace {

Color parseTint(const XmlElement& element) {
    const std::optional<Color> tint = element.color("tintcolor");
    if (tint && !element.text("tintcolor").starts_with('#')) {
        element.warn("a tintcolor without # has no effect, as in Tiled");
        return Color::white();
    }
    return tint.value_or(Color::white());
}

LayerStyle parseStyle(const XmlElement& element) {
    // Before Tiled 0.15, an image layer's offset was its position.
    const bool byPosition = element.name() == "imagelayer" && !element.has("offsetx");
    return {element.flag("visible", true),
            element.flag("locked"),
            std::clamp(element.number("opacity", 1), 0.0, 1.0),
            parseTint(element),
            {element.number("offsetx", byPosition ? element.number("x") : 0),
             element.number("offsety", byPosition ? element.number("y") : 0)},
            {element.number("parallaxx", 1), element.number("parallaxy", 1)}};
}

std::vector<MapLayer> parseLayers(const XmlElement& parent, Map& map, Loader& loader, int depth) {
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
        layer.id = parseId(element, "id");
        layer.style = parseStyle(element);
        if (name == "layer") {
            layer.content = parseCells(element, map.size, map.encoding);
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

Lattice parseLattice(const XmlElement& element) {
    const std::string word = element.text("orientation", "orthogonal");
    const auto orientation = words::parse<Orientation>(words::orientation, word);
    if (!orientation) {
        element.fail(fmt::format("{} maps are not supported, only orthogonal, isometric, staggered "
                                 "and hexagonal ones",
                                 excerpt(word)));
    }
    return {*orientation,
            words::parse<StaggerAxis>(words::staggerAxis, element.text("staggeraxis"))
                .value_or(StaggerAxis::Y),
            element.text("staggerindex") == "even",
            element.integer("hexsidelength", 0, limits::tileSide, 0),
            words::parse<DrawOrder>(words::renderOrder, element.text("renderorder"))
                .value_or(DrawOrder::RightDown)};
}

Size parseMapSize(const XmlElement& element, bool infinite) {
    // The size of an infinite map bounds nothing, so any will do.
    const auto side = [&](const char* name) {
        return infinite ? std::clamp(parseId(element, name), 1, limits::levelSide)
                        : element.integer(name, 1, limits::levelSide);
    };
    return {side("width"), side("height")};
}

} // namespace

Map readMap(const std::filesystem::path& file, std::string bytes, Loader& loader) {
    const XmlFile xml(file, std::move(bytes), loader.warnings());
    const XmlElement element = xml.root("map");

    Map map{parsePart(element, known::map)};
    map.lattice = parseLattice(element);
    map.infinite = element.flag("infinite");
    map.size = parseMapSize(element, map.infinite);
    map.tileSize = {element.integer("tilewidth", 1, limits::tileSide),
                    element.integer("tileheight", 1, limits::tileSide)};
    map.nextLayerId = std::max(1, parseId(element, "nextlayerid"));
    map.nextObjectId = std::max(1, parseId(element, "nextobjectid"));
    map.background = element.color("backgroundcolor");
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
