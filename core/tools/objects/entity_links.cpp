#include "core/tools/objects/entity_links.h"

#include "core/edit/ops/entity_ops.h"
#include "core/tools/objects/entity_picking.h"

#include <unordered_map>

namespace tilestride {

namespace {

std::set<EntityId> targetsIn(const Components& components, const Properties& properties) {
    std::set<EntityId> targets;
    const auto addFrom = [&](const Properties& values) {
        for (const Property& property : values) {
            const auto named = entitiesNamedBy(property.value);
            targets.insert(named.begin(), named.end());
        }
    };
    addFrom(properties);
    for (const auto& [name, fields] : components) {
        addFrom(fields);
    }
    return targets;
}

std::set<EntityId> targetsOf(const EntityView& view) {
    // Merging copies every field, and few entities inherit a reference.
    const Prefab* prefab = view.prefab();
    return prefab && !targetsIn(prefab->components, prefab->properties).empty()
               ? targetsIn(view.components(), view.properties())
               : targetsIn(view.entity().components, view.entity().properties);
}

} // namespace

std::vector<EntityLink> entityLinks(const Project& project, const Level& level, Time motionTime) {
    std::unordered_map<EntityId, PlacedEntity> shown;
    std::vector<std::pair<EntityId, EntityId>> references;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
        if (placed.style.visible) {
            const EntityView view(project, entity);
            shown.emplace(entity.id, PlacedEntity{view, placed.style.offset, motionTime,
                                                  placed.grid.projection()});
            for (const EntityId target : targetsOf(view)) {
                references.emplace_back(entity.id, target);
            }
        }
    });
    std::vector<EntityLink> links;
    for (const auto& [source, target] : references) {
        if (source != target && shown.contains(target)) {
            links.push_back(
                {source, shown.at(source).bounds().center(), shown.at(target).bounds().center()});
        }
    }
    return links;
}

} // namespace tilestride
