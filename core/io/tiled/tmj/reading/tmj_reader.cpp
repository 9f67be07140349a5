#include "core/io/tiled/tmj/reading/tmj_reader.h"

#include "core/io/tiled/read_spellings.h"
#include "core/io/tiled/tmj/reading/read_cells.h"
#include "core/io/tiled/tmj/reading/read_parts.h"
#include "core/io/tiled/tmj/reading/read_tileset.h"

#include <fmt/core.h>

namespace tilestride::tiled::tmj {
namespace {

std::vector<MapLayer> readLayers(JsonFields& parent, const Map& map, Loader& loader, int depth) {
    if (depth > limits::nesting) {
        parent.fail(fmt::format("groups are nested more than {} deep", limits::nesting));
    }
    std::vector<MapLayer> layers;
    parent.forEach("layers", [&](JsonFields& fields) {
        MapLayer& layer = layers.emplace_back(MapLayer{readPart(fields)});
        layer.id = readId(fields, "id");
        layer.style =
            readStyle(fields, fields.text("type") == "imagelayer" && !fields.find("offsetx"));
        const JsonCursor type = fields.member("type");
        if (type.text() == "tilelayer") {
            layer.content = readCells(fields, map);
        } else if (type.text() == "objectgroup") {
            layer.content =
                ObjectGroup{readObjects(fields, loader), fields.text("draworder") != "index"};
        } else if (type.text() == "imagelayer") {
            layer.content =
                ImageLayer{readImage(fields), fields.flag("repeatx"), fields.flag("repeaty")};
        } else if (type.text() == "group") {
            layer.content = Group{readLayers(fields, map, loader, depth + 1)};
        } else {
            type.fail(fmt::format("layers of type {} are not supported", quotedJson(type.text())));
        }
        fields.skip({"x", "y", "width", "height"});
        layer.foreign = fields.rest();
    });
    return layers;
}

Orientation readOrientation(JsonFields& fields) {
    const std::string word = fields.text("orientation", "orthogonal");
    const auto orientation = spelling::parse<Orientation>(spelling::orientation, word);
    if (!orientation) {
        fields.member("orientation")
            .fail(fmt::format("{} maps are not supported, only orthogonal, isometric, staggered "
                              "and hexagonal ones",
                              quotedJson(word)));
    }
    return *orientation;
}

} // namespace

Map readMap(const std::filesystem::path& file, std::string bytes, Loader& loader) {
    const JsonSource source(file, std::move(bytes), loader.warnings());
    JsonFields fields = source.root("map");

    Map map{readPart(fields)};
    map.lattice = readLattice(fields, readOrientation(fields));
    readMapHead(fields, map);
    fields.forEach("tilesets", [&](JsonFields& tileset) {
        map.tilesets.push_back(readUsedTileset(tileset, loader));
    });
    map.layers = readLayers(fields, map, loader, 0);
    fields.skip({"version", "tiledversion"});
    map.foreign = fields.rest();
    return map;
}

Tileset readTileset(const std::filesystem::path& file, std::string bytes, Loader& loader) {
    const JsonSource source(file, std::move(bytes), loader.warnings());
    JsonFields fields = source.root("tileset");
    return readOwnTileset(fields, loader);
}

Template readTemplate(const std::filesystem::path& file, std::string bytes, Loader& loader) {
    const JsonSource source(file, std::move(bytes), loader.warnings());
    JsonFields fields = source.root("template");
    JsonFields object(source, fields.member("object"));
    Template pattern{readObject(object, loader), std::nullopt};
    fields.with("tileset",
                [&](JsonFields& tileset) { pattern.tileset = readUsedTileset(tileset, loader); });
    return pattern;
}

} // namespace tilestride::tiled::tmj
