#include "core/io/tiled/objects/door_files.h"

#include "core/model/entity_view.h"

#include <string_view>

namespace tilestride::tiled {

namespace {

constexpr std::string_view doorProperty = "level";

} // namespace

void putDoorFiles(Level& level, const Project& project, const MapFiles& maps) {
    forEachEntity(Level(level), [&](const Entity& entity, const PlacedLayer&) {
        const EntityView view(project, entity);
        const auto map =
            view.has(component::door) ? maps.find(view.get(field::doorLevel)) : maps.end();
        if (map != maps.end() && !view.properties().contains(doorProperty)) {
            Entity& door = *editEntity(level, entity.id);
            door.properties.set(doorProperty, {map->second});
            setField(door.components, field::doorLevel, {});
        }
    });
}

void takeDoorFiles(Project& project,
                   const std::function<LevelId(const std::filesystem::path&)>& levelOf) {
    for (const Level& level : Collection<Level>(project.levels)) {
        forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
            const auto* file = entity.properties.get<std::filesystem::path>(doorProperty);
            if (const LevelId target = file && EntityView(project, entity).has(component::door)
                                           ? levelOf(*file)
                                           : LevelId{}) {
                Entity& door = *editEntity(*project.levels.edit(level.id), entity.id);
                door.properties.remove(doorProperty);
                setField(door.components, field::doorLevel, target);
            }
        });
    }
}

} // namespace tilestride::tiled
