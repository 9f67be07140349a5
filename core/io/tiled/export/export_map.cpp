#include "core/io/tiled/export/export_map.h"

#include "core/base/overloaded.h"
#include "core/io/tiled/export/export_object.h"
#include "core/io/tiled/export/map_limits.h"
#include "core/io/tiled/export/object_geometry.h"
#include "core/io/tiled/export/template_links.h"
#include "core/io/tiled/import/conventions.h"
#include "core/io/tiled/objects/kept_ids.h"
#include "core/io/tiled/objects/object_components.h"
#include "core/io/tiled/objects/setting_properties.h"
#include "core/io/tiled/properties/class_defaults.h"
#include "core/io/tiled/sheets/export_tileset.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/model/property_list.h"
#include "core/scene/modes/ruleset.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

class MapExporter {
public:
    MapExporter(const Project& project, const Level& level, const ExportOptions& options,
                Warnings& warnings, const FileLinks& links)
        : m_project(project),
          m_level(level),
          m_options(options),
          m_context(project, level, warnings, links),
          m_links(m_context),
          m_layerIds(Numbering::ofLayers(level.foreign)),
          m_objectIds(Numbering::ofObjects(level.foreign)) {}

    Map build() && {
        Map map;
        map.nextLayerId = numberLayers();
        map.nextObjectId = numberEntities();
        static_cast<Part&>(map) = levelPart();
        map.size = m_level.size;
        map.tileSize = m_level.cellSize;
        map.lattice = m_level.lattice;
        map.infinite = m_level.unbounded;
        map.background = m_level.background;

        map.layers = exportLayers(m_level.layers);
        map.templates = m_links.used();
        map.tilesets = exportTilesets(m_context, m_options.isOn(keepExternalOption)
                                                     ? TilesetPlacement::ExternalIfUnchanged
                                                     : TilesetPlacement::Embedded);
        checkMapLimits(map);
        return map;
    }

private:
    int numberLayers() {
        for (const PlacedLayer& placed : placedLayers(m_level)) {
            m_layerIds.add(placed.layer->foreign, placed.layer->id.value);
        }
        return m_layerIds.finish();
    }

    int numberEntities() {
        forEachEntity(m_level, [this](const Entity& entity, const PlacedLayer&) {
            m_objectIds.add(entity.foreign, entity.id.value);
        });
        const int next = m_objectIds.finish();
        forEachEntity(m_level, [this](const Entity& entity, const PlacedLayer&) {
            m_context.setObjectId(entity.id, m_objectIds.of(entity.id.value));
        });
        return next;
    }

    Part levelPart() {
        const std::string place = fmt::format("level \"{}\"", m_level.name);
        const auto complain = [&](std::string cause) { m_context.warn(place, std::move(cause)); };
        if (rulesOf(m_level).hasBoard()) {
            complain("the Sokoban rules are left out: the map opens as a platformer level");
        }
        if (!m_level.replays.empty()) {
            complain("saved replays are left out");
        }
        if (!m_project.properties.empty()) {
            complain("the project's own properties are left out");
        }
        const Properties properties = propertiesWithSettings(m_project, m_level, complain);
        Part part = partFrom({}, m_context.exportProperties(properties, place), m_level.foreign);
        m_context.leaveToClass(part, m_level.foreign, use::map);
        return part;
    }

    std::vector<MapLayer> exportLayers(const std::vector<Layer>& layers) {
        std::vector<MapLayer> exported;
        exported.reserve(layers.size());
        for (const Layer& layer : layers) {
            exported.push_back(exportLayer(layer));
        }
        return exported;
    }

    MapLayer exportLayer(const Layer& layer) {
        const std::string place = fmt::format("layer \"{}\"", layer.name);
        Properties properties = layer.properties;
        if (layer.as<TileLayer>()) {
            markLayerCollision(properties, layer.foreign, layer.collision);
        }
        MapLayer exported{
            partFrom(layer.name, m_context.exportProperties(properties, place), layer.foreign),
            m_layerIds.of(layer.id.value), layer.style};
        m_context.leaveToClass(exported, layer.foreign, use::layer);
        std::visit(Overloaded{
                       [&](const TileLayer& tiles) {
                           exported.content =
                               Cells{m_context.gidsOf(tiles.tiles),
                                     static_cast<CellEncoding>(m_options.valueOf(encodingOption))};
                       },
                       [&](const ValueLayer&) { m_context.warn(place, "its values are left out"); },
                       [&](const ObjectLayer& objects) {
                           exported.content = exportObjects(objects, place);
                           putColor(exported.foreign, objects.color);
                       },
                       [&](const ImageLayer& picture) { exported.content = picture; },
                       [&](const RuleLayer& rules) {
                           exported.content = Group{exportLayers(rules.planes)};
                       },
                       [&](const GroupLayer& group) {
                           exported.content = Group{exportLayers(group.layers)};
                       },
                   },
                   layer.content);
        return exported;
    }

    ObjectGroup exportObjects(const ObjectLayer& layer, const std::string& place) {
        std::vector<EntityView> entities;
        for (const Entity& entity : layer.entities) {
            entities.emplace_back(m_project, entity);
        }
        const auto depthOf = [](const EntityView& entity) { return entity.get(field::depth); };
        std::ranges::stable_sort(entities, {}, depthOf);
        if (layer.sortByY && !entities.empty() &&
            depthOf(entities.front()) != depthOf(entities.back())) {
            m_context.warn(place,
                           "Tiled draws these objects by their y alone, whatever their depth");
        }

        ObjectGroup group{.sortByY = layer.sortByY};
        for (const EntityView& entity : entities) {
            Object& object =
                group.objects.emplace_back(exportObject(entity, m_level.grid(), m_context));
            object.id = m_objectIds.of(entity.entity().id.value);
            if (m_options.isOn(keepExternalOption) || m_context.links().templates) {
                m_links.link(object, entity);
            }
            leaveToClass(object, entity, place);
            if (entity.entity().group) {
                m_context.warn(place, "objects are no longer grouped");
            }
        }
        return group;
    }

    /// An object's tile and its template come before its class.
    void leaveToClass(Object& object, const EntityView& entity, const std::string& place) {
        if (m_project.classTypes.empty()) {
            return;
        }
        const TileData& tile = tileShown(m_project, cellShownBy(entity, m_project));
        Properties defaults = objectDefaults(
            m_project, object.className.empty() ? tile.className : object.className, tile);
        if (const auto used = m_links.used().find(object.templateFile);
            used != m_links.used().end()) {
            defaults = withoutThose(defaults, [&](const Property& usual) {
                return used->second.object.properties.contains(usual.name);
            });
        }
        object.properties = withoutDefaults(std::move(object.properties), entity.entity().foreign,
                                            m_context.exportProperties(defaults, place));
    }

    const Project& m_project;
    const Level& m_level;
    const ExportOptions& m_options;
    ExportContext m_context;
    TemplateLinks m_links;
    Numbering m_layerIds;
    Numbering m_objectIds;
};

} // namespace

Map exportMap(const Project& project, const Level& level, const ExportOptions& options,
              Warnings& warnings, const FileLinks& links) {
    return MapExporter(project, level, options, warnings, links).build();
}

} // namespace tilestride::tiled
