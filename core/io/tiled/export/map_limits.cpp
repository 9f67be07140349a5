#include "core/io/tiled/export/map_limits.h"

#include "core/base/limits.h"
#include "core/io/file/read_error.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

struct LimitCheck {
    std::string_view kind;
    std::string_view name;

    void require(std::string_view what, Vec2 pair, double least = -limits::pixelCoordinate,
                 double most = limits::pixelCoordinate) const {
        for (const double number : {pair.x, pair.y}) {
            if (std::isnan(number) || number < least || number > most) {
                throw ReadError(fmt::format("{} \"{}\"", kind, name),
                                fmt::format("{} would be {}, but must be from {:.0f} to {:.0f}",
                                            what, number, least, most));
            }
        }
    }

    void requireOfEach(const std::vector<Object>& objects) const {
        for (const Object& object : objects) {
            require("an object's position", object.position);
            require("an object's size", object.size);
            require("an object's rotation", {object.rotation, 0});
            for (const Vec2 point : object.points) {
                require("a point of an object", point);
            }
        }
    }
};

void checkLayerLimits(const std::vector<MapLayer>& layers, int depth) {
    for (const MapLayer& layer : layers) {
        const LimitCheck check{"layer", layer.name};
        check.require("its offset", layer.style.offset);
        if (const auto* objects = std::get_if<ObjectGroup>(&layer.content)) {
            check.requireOfEach(objects->objects);
        } else if (const auto* group = std::get_if<Group>(&layer.content)) {
            check.require("its depth", toVec2(Point{depth + 1, 0}), 0, limits::nesting);
            checkLayerLimits(group->layers, depth + 1);
        } else if (const auto* cells = std::get_if<Cells>(&layer.content)) {
            for (const CellGrid::Chunk& chunk : cells->gids.chunks()) {
                check.require("a cell's place", toVec2(chunk.cells().origin()),
                              -limits::cellCoordinate, limits::cellCoordinate - 1);
            }
        }
    }
}

void checkTilesetLimits(const Tileset& tileset) {
    const LimitCheck check{"tilesheet", tileset.name};
    check.require("its tile size", toVec2(tileset.slicing.tileSize), tileset.image ? 1 : 0,
                  limits::tileSide);
    check.require("its draw offset", toVec2(tileset.tileOffset), -limits::tileSide,
                  limits::tileSide);
    for (const Tile& tile : tileset.tiles) {
        for (const Vec2 pair : {toVec2(tile.imagePart.origin()), toVec2(tile.imagePart.size())}) {
            check.require("a tile's part of its image", pair, 0, limits::imageSide);
        }
        check.requireOfEach(tile.shapes);
    }
}

} // namespace

void checkMapLimits(const Map& map) {
    if (!map.infinite && map.size.empty()) {
        throw ReadError({}, "the level has no cells, and a Tiled map needs one");
    }
    checkLayerLimits(map.layers, 0);
    std::ranges::for_each(map.tilesets, checkTilesetLimits);
}

} // namespace tilestride::tiled
