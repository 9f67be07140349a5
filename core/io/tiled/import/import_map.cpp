#include "core/io/tiled/import/import_map.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/io/image/image_size.h"
#include "core/io/tiled/import/conventions.h"
#include "core/io/tiled/import/import_object.h"
#include "core/io/tiled/objects/kept_ids.h"
#include "core/io/tiled/objects/setting_properties.h"
#include "core/io/tiled/properties/class_defaults.h"
#include "core/io/tiled/sheets/import_tileset.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/model/built_in_prefabs.h"

namespace tilestride::tiled {
namespace {

void forEachId(Map& map, const std::function<void(int& id, int& next)>& visit) {
    forEachMapLayer(map.layers, [&](MapLayer& layer) {
        visit(layer.id, map.nextLayerId);
        if (auto* objects = std::get_if<ObjectGroup>(&layer.content)) {
            for (Object& object : objects->objects) {
                visit(object.id, map.nextObjectId);
            }
        }
    });
}

/// Old files lack ids, and get the next ones, as in Tiled.
void addMissingIds(Map& map) {
    forEachId(map,
              [](int id, int& next) { next = id < highestKeptId ? std::max(next, id + 1) : next; });
    forEachId(map, [](int& id, int& next) { id = id == 0 && next < highestKeptId ? next++ : id; });
}

ObjectLayer importObjects(const ObjectGroup& group, ObjectImporter& objects) {
    ObjectLayer layer{.sortByY = group.sortByY};
    for (const Object& object : group.objects) {
        layer.entities.add(objects.import(object));
    }
    return layer;
}

/// Takes the cells out of `sources`, so that they are never held twice.
std::vector<Layer> importLayers(std::vector<MapLayer>& sources, ImportContext& context,
                                ObjectImporter& objects) {
    std::vector<Layer> layers;
    for (MapLayer& source : sources) {
        Layer& layer = layers.emplace_back();
        layer.id = context.claim<LayerId>(layerKey(context.mapKey(), source.id));
        layer.name = source.name;
        layer.style = source.style;
        layer.properties = context.importProperties(source.properties);
        layer.foreign = foreignWithClass(source);
        addDefaults(layer.properties, layer.foreign,
                    classDefaults(context.project(), source.className, use::layer));
        keepId(layer.foreign, layer.id.value, source.id);
        if (const auto mode = noted(source.foreign, "tiled.mode");
            !mode.empty() && mode != "normal") {
            context.warn(source, "blend modes are kept, but layers are drawn as normal");
        }
        std::visit(Overloaded{
                       [&](Cells& cells) {
                           layer.content =
                               TileLayer{context.tilesOf(std::move(cells.gids), source)};
                           layer.collision = takeLayerCollision(layer.properties, layer.foreign);
                       },
                       [&](const ObjectGroup& group) {
                           layer.content = importObjects(group, objects);
                           layer.as<ObjectLayer>()->color = takeColor(layer.foreign);
                       },
                       [&](const ImageLayer& picture) {
                           layer.content = ImageLayer{asTiledShowsIt(picture.image),
                                                      picture.repeatX, picture.repeatY};
                       },
                       [&](Group& group) {
                           layer.content = GroupLayer{importLayers(group.layers, context, objects)};
                       },
                   },
                   source.content);
    }
    return layers;
}

} // namespace

Level& importMap(Map map, ImportContext& context, const std::string& folder) {
    Project& project = context.project();
    for (const Prefab& prefab : builtInPrefabs(map.tileSize)) {
        ensureBuiltInPrefab(project, prefab.id, map.tileSize);
    }
    addMissingIds(map);
    context.beginMap(map);
    for (const Tileset& tileset : map.tilesets) {
        importTileset(tileset, context);
    }

    Level level;
    level.id = context.claim<LevelId>(context.mapKey());
    level.name = uniqueName(toUtf8(map.file.stem()), [&](const std::string& name) {
        return std::ranges::any_of(project.levels, [&](const Level& other) {
            return other.name == name && other.folder == folder;
        });
    });
    level.folder = folder;
    level.size = map.size;
    level.cellSize = map.tileSize;
    level.lattice = map.lattice;
    level.unbounded = map.infinite;
    level.background = map.background;
    level.properties = context.importProperties(map.properties);
    level.foreign = foreignWithClass(map);
    addDefaults(level.properties, level.foreign, classDefaults(project, map.className, use::map));
    keepNextIds(level.foreign, map.nextLayerId, map.nextObjectId);
    context.noteTilesets(level);
    takeSettings(level, [&](std::string cause) { context.warn(map, std::move(cause)); });

    ObjectImporter objects(map, context);
    level.layers = importLayers(map.layers, context, objects);
    return project.levels.add(std::move(level));
}

void importTemplate(const std::filesystem::path& file, const Template& source,
                    ImportContext& context) {
    // A prefab is made for the first instance, so the template gets a map that has one.
    Map holder{{file}};
    holder.tileSize = Grid{}.cellSize;
    holder.templates.emplace(file, source);
    Object instance;
    instance.templateFile = file;
    context.beginMap(holder);
    ObjectImporter(holder, context).import(instance);
}

} // namespace tilestride::tiled
