#include "tests/support/town_project.h"

#include "core/edit/ops/level_ops.h"
#include "core/model/components.h"

namespace tilestride::test {

Project townProject() {
    IdSource ids(18);
    Project project = smallProject();
    const auto fill = [&](LevelId id, const char* name, std::vector<Entity> entities) {
        Level& level = *project.levels.edit(id);
        level.name = name;
        double x = 0;
        for (Entity& entity : entities) {
            entity.id = ids.next<EntityId>();
            entity.position = {x += 64, 64};
            setField(entity.components, field::size, {16, 16});
        }
        level.layers.push_back(layerOf(entities));
        level.layers.back().name = "Doors";
        level.layers.back().id = ids.next<LayerId>();
    };
    const auto object = [](const char* name, const char* target, std::int64_t hp = 0) {
        Entity entity{.name = name, .className = target ? "door" : "npc"};
        if (target) {
            entity.properties.set("target", {std::string(target)});
        }
        if (hp > 0) {
            entity.properties.set("hp", {hp});
        }
        return entity;
    };
    const LevelId town = project.levels[0].id;
    const LevelId house = addLevelBeside(project, town, ids);
    const LevelId cave = addLevelBeside(project, town, ids);
    fill(town, "town",
         {object("front", "house", 3), object("Ärger", nullptr, 10), object("hole", "cave.tmx")});
    fill(house, "house", {object("back", "town")});
    fill(cave, "cave", {object("gone", "void")});
    return project;
}

const Entity& objectNamed(const Project& project, std::string_view name) {
    std::vector<const Entity*> found;
    for (const Level& level : project.levels) {
        forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
            if (entity.name == name) {
                found.push_back(&entity);
            }
        });
    }
    return *found.at(0);
}

} // namespace tilestride::test
