#include "core/io/sprite/clip_uses.h"

namespace tilestride {
namespace {

struct ClipGatherer {
    std::set<ClipId> clips;

    void add(const Value& value) {
        if (const auto* clip = value.as<ClipId>()) {
            clips.insert(*clip);
        } else if (const auto* object = value.as<ClassValue>()) {
            add(object->members);
        } else if (const auto* list = value.as<ListValue>()) {
            for (const Value& item : *list) {
                add(item);
            }
        }
    }
    void add(const Properties& properties) {
        for (const Property& property : properties) {
            add(property.value);
        }
    }
    void add(const Components& components, const Properties& properties) {
        for (const auto& [name, fields] : components) {
            add(fields);
        }
        add(properties);
    }
};

} // namespace

std::set<ClipId> clipsInUse(const Project& project) {
    ClipGatherer found;
    found.add(project.skin);
    found.add(project.properties);
    for (const Tilesheet& sheet : project.sheets) {
        found.add(sheet.properties);
        for (const auto& [key, tile] : sheet.tiles) {
            found.clips.insert(tile.clip);
            found.add(tile.properties);
        }
    }
    for (const Prefab& prefab : project.prefabs) {
        found.add(prefab.components, prefab.properties);
    }
    for (const Level& level : project.levels) {
        found.add(level.properties);
        for (const PlacedLayer& placed : placedLayers(level)) {
            found.add(placed.layer->properties);
        }
        forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
            found.add(entity.components, entity.properties);
        });
    }
    return found.clips;
}

} // namespace tilestride
