#include "core/edit/ops/group_ops.h"

#include "core/base/collection_indices.h"
#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/prefab_ops.h"
#include "core/edit/ops/renew_ids.h"

#include <unordered_set>

namespace tilestride {
namespace {

std::unordered_set<GroupId> groupsOf(const Level& level, const std::vector<EntityId>& entities) {
    std::unordered_set<GroupId> groups;
    for (const PlacedLayer& placed : placedLayers(level)) {
        if (const auto* objects = placed.layer->as<ObjectLayer>()) {
            for (const std::size_t index : indicesOf(objects->entities, entities)) {
                groups.insert(objects->entities[index].group);
            }
        }
    }
    return groups;
}

} // namespace

void setGroup(Project& project, LevelId level, const std::vector<EntityId>& entities,
              GroupId group) {
    changeEntities(project, level, entities,
                   [group](Entity& entity, const Prefab*, Vec2) { entity.group = group; });
}

std::vector<EntityId> withWholeGroups(const Level& level, std::vector<EntityId> entities) {
    std::unordered_set<GroupId> groups = groupsOf(level, entities);
    groups.erase(GroupId{});
    if (!groups.empty()) {
        const std::unordered_set<EntityId> listed(entities.begin(), entities.end());
        forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
            if (groups.contains(entity.group) && !listed.contains(entity.id)) {
                entities.push_back(entity.id);
            }
        });
    }
    return entities;
}

bool areOneGroup(const Level& level, const std::vector<EntityId>& entities) {
    const std::unordered_set<GroupId> groups = groupsOf(level, entities);
    return entities.size() > 1 && groups.size() == 1 && !groups.contains({});
}

void makeGroupPrefab(Project& project, LevelId level, const std::vector<EntityId>& entities,
                     PrefabId id) {
    std::vector<Entity> members;
    std::optional<RectF> bounds;
    changeEntities(project, level, entities, [&](Entity& entity, const Prefab* own, Vec2 offset) {
        Entity& member = members.emplace_back(entity);
        member.position = member.position + offset;
        member.foreign = {};
        member.group = {};
        const RectF box = EntityView(member, own).placement().bounds();
        bounds = bounds.value_or(box).united(box);
    });
    if (!bounds) {
        return;
    }
    Prefab prefab{.id = id, .name = "group", .resizable = false};
    setField(prefab.components, field::size, bounds->size());
    for (Entity& member : members) {
        member.position = member.position - bounds->origin();
        prefab.members.add(std::move(member));
    }
    addPrefab(project, std::move(prefab));
}

std::vector<Entity> groupFromPrefab(const Prefab& prefab, Vec2 corner, IdSource& ids) {
    std::vector<Entity> copies(prefab.members.begin(), prefab.members.end());
    renewIds(copies, ids);
    const auto group = ids.next<GroupId>();
    for (Entity& copy : copies) {
        copy.position = copy.position + corner;
        copy.group = group;
    }
    return copies;
}

} // namespace tilestride
