#include "core/io/tiled/tmj/reading/tmj_reader.h"

#include "core/io/tiled/tmj/reading/read_cells.h"
#include "core/io/tiled/tmj/reading/read_parts.h"
#include "core/io/tiled/tmj/reading/read_tileset.h"
#include "core/io/tiled/words/words.h"

#include <fmt/core.h>

namespace tilestride::tiled::tmj {
namespace {

Color readTint(JsonFields& fields) {
    const std::optional<Color> tint = fields.color("tintcolor");
    if (tint && !fields.text("tintcolor").starts_with('#')) {
        fields.warn("a tintcolor without # has no effect, as in Tiled");
        return Color::white();
    }
    return tint.value_or(Color::white());
}

LayerStyle readStyle(JsonFields& fields) {
    // Before Tiled 0.15, an image layer's offset was its position.
    const bool byPosition = fields.text("type") == "imagelayer" && !fields.find("offsetx");
    return {fields.flag("visible", true),
            fields.flag("locked"),
            std::clamp(fields.number("opacity", 1), 0.0, 1.0),
            readTint(fields),
            {fields.number("offsetx", byPosition ? fields.number("x") : 0),
             fields.number("offsety", byPosition ? fields.number("y") : 0)},
            {fields.number("parallaxx", 1), fields.number("parallaxy", 1)}};
}

std::vector<MapLayer> readLayers(JsonFields& parent, Map& map, Loader& loader, int depth) {
    if (depth > limits::nesting) {
        parent.fail(fmt::format("groups are nested more than {} deep", limits::nesting));
    }
    std::vector<MapLayer> layers;
    parent.forEach("layers", [&](JsonFields& fields) {
        MapLayer& layer = layers.emplace_back(MapLayer{readPart(fields)});
        layer.id = readId(fields, "id");
        layer.style = readStyle(fields);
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

Lattice readLattice(JsonFields& fields) {
    const std::string word = fields.text("orientation", "orthogonal");
    const auto orientation = words::parse<Orientation>(words::orientation, word);
    if (!orientation) {
        fields.member("orientation")
            .fail(fmt::format("{} maps are not supported, only orthogonal, isometric, staggered "
                              "and hexagonal ones",
                              quotedJson(word)));
    }
    return {*orientation,
            words::parse<StaggerAxis>(words::staggerAxis, fields.text("staggeraxis"))
                .value_or(StaggerAxis::Y),
            fields.text("staggerindex") == "even",
            fields.integer("hexsidelength", 0, limits::tileSide, 0),
            words::parse<DrawOrder>(words::renderOrder, fields.text("renderorder"))
                .value_or(DrawOrder::RightDown)};
}

Size readMapSize(JsonFields& fields, bool infinite) {
    // The size of an infinite map bounds nothing, so any will do.
    const auto side = [&](std::string_view key) {
        return infinite ? std::clamp(readId(fields, key), 1, limits::levelSide)
                        : fields.integer(key, 1, limits::levelSide);
    };
    return {side("width"), side("height")};
}

} // namespace

Map readMap(const std::filesystem::path& file, std::string bytes, Loader& loader) {
    const JsonSource source(file, std::move(bytes), loader.warnings());
    JsonFields fields = source.root("map");

    Map map{readPart(fields)};
    map.lattice = readLattice(fields);
    map.infinite = fields.flag("infinite");
    map.size = readMapSize(fields, map.infinite);
    map.tileSize = {fields.integer("tilewidth", 1, limits::tileSide),
                    fields.integer("tileheight", 1, limits::tileSide)};
    map.nextLayerId = std::max(1, readId(fields, "nextlayerid"));
    map.nextObjectId = std::max(1, readId(fields, "nextobjectid"));
    map.background = fields.color("backgroundcolor");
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
