#include "core/io/tiled/import/import_map.h"

#include "core/base/hash.h"
#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/io/image/image_size.h"
#include "core/io/tiled/import/conventions.h"
#include "core/io/tiled/import/import_object.h"
#include "core/io/tiled/sheets/import_tileset.h"
#include "core/model/built_in_prefabs.h"

#include <numeric>
#include <unordered_map>

namespace tilestride::tiled {
namespace {

TileLayer importCells(const Cells& cells, const Part& part, const ImportContext& context) {
    TileLayer layer;
    std::unordered_map<std::uint32_t, std::uint32_t> wordOfGid;
    const auto translate = [&](std::uint32_t gid) {
        const auto [known, isNew] = wordOfGid.try_emplace(gid);
        if (isNew) {
            known->second = layer.tiles.encode(context.cellOf(gid, part));
        }
        return known->second;
    };
    std::array<std::uint32_t, CellGrid::chunkSide> row{};
    for (const CellGrid::Chunk& chunk : cells.gids.chunks()) {
        const Rect area = chunk.cells();
        for (int y = area.y; y < area.bottom(); ++y) {
            cells.gids.readRow({area.x, y}, row);
            std::ranges::transform(row, row.begin(), translate);
            layer.tiles.words().writeRow({area.x, y}, row);
        }
    }
    return layer;
}

ObjectLayer importObjects(const ObjectGroup& group, ImportContext& context) {
    ObjectLayer layer{.sortByY = group.sortByY};
    for (const Object& object : group.objects) {
        layer.entities.add(importObject(object, context));
    }
    return layer;
}

std::vector<Layer> importLayers(const std::vector<MapLayer>& sources, ImportContext& context) {
    std::vector<Layer> layers;
    for (const MapLayer& source : sources) {
        Layer& layer = layers.emplace_back();
        layer.id = context.ids().next<LayerId>();
        layer.name = source.name;
        layer.style = source.style;
        layer.properties = context.importProperties(source.properties);
        layer.foreign = source.foreign;
        std::visit(
            Overloaded{
                [&](const Cells& cells) {
                    layer.content = importCells(cells, source, context);
                    layer.collision = takeCollision(layer.properties, layer.foreign);
                },
                [&](const ObjectGroup& group) { layer.content = importObjects(group, context); },
                [&](const ImageLayer& picture) {
                    layer.content =
                        ImageLayer{withActualSize(picture.image), picture.repeatX, picture.repeatY};
                },
                [&](const Group& group) {
                    layer.content = GroupLayer{importLayers(group.layers, context)};
                },
            },
            source.content);
    }
    return layers;
}

} // namespace

Project importMap(const Map& map, Warnings& warnings) {
    const std::string name = toUtf8(map.file.stem());
    // Seeded by the name, so that two maps can be brought into one project.
    const auto addByte = [](std::uint64_t seed, unsigned char byte) { return mixHash(seed, byte); };
    ImportContext context(std::accumulate(name.begin(), name.end(), std::uint64_t{}, addByte),
                          warnings);
    Project& project = context.project();
    project.name = name;
    for (Prefab& prefab : builtInPrefabs(map.tileSize)) {
        project.prefabs.add(std::move(prefab));
    }
    for (const Tileset& tileset : map.tilesets) {
        importTileset(tileset, context);
    }

    Level level;
    level.id = context.ids().next<LevelId>();
    level.name = name;
    level.size = map.size;
    level.cellSize = map.tileSize;
    level.background = map.background;
    level.properties = context.importProperties(map.properties);
    level.foreign = map.foreign;
    takeSettings(level, map, context);
    level.layers = importLayers(map.layers, context);
    project.levels.add(std::move(level));
    return std::move(project);
}

} // namespace tilestride::tiled
