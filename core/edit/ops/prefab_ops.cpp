#include "core/edit/ops/prefab_ops.h"

#include "core/base/text.h"
#include "core/edit/ops/entity_ops.h"

namespace tilestride {

namespace {

std::string freePrefabName(const Project& project, const std::string& wanted, PrefabId owner) {
    return uniqueName(wanted, [&](const std::string& name) {
        return std::ranges::any_of(project.prefabs, [&](const Prefab& other) {
            return other.id != owner && other.name == name;
        });
    });
}

/// Takes the values that refer to entities out of `values`, and gives them.
Properties takeReferences(Properties& values) {
    Properties references;
    for (const auto& [name, value] : values) {
        if (!entitiesNamedBy(value).empty()) {
            references.set(name, value);
        }
    }
    for (const Property& reference : references) {
        values.remove(reference.name);
    }
    return references;
}

/// Leaves the entity looking as it did, as an instance of `prefab`.
void moveOverridesInto(Prefab& prefab, Entity& entity) {
    Components references;
    for (auto& [name, fields] : entity.components) {
        if (Properties taken = takeReferences(fields); !taken.empty()) {
            references[name] = std::move(taken);
        }
    }
    Properties referringProperties = takeReferences(entity.properties);
    const EntityView view(entity, &prefab);
    prefab.components = view.components();
    prefab.properties = view.properties();
    entity.prefab = prefab.id;
    entity.components = std::move(references);
    entity.properties = std::move(referringProperties);
    entity.removedComponents.clear();
}

} // namespace

void addPrefab(Project& project, Prefab prefab) {
    prefab.name = freePrefabName(project, prefab.name, prefab.id);
    project.prefabs.add(std::move(prefab));
}

void renamePrefab(Project& project, PrefabId id, std::string_view name) {
    if (project.prefabs.contains(id) && !trimmed(name).empty()) {
        std::string free = freePrefabName(project, std::string(trimmed(name)), id);
        project.prefabs.edit(id)->name = std::move(free);
    }
}

void duplicatePrefab(Project& project, PrefabId original, PrefabId copy) {
    if (const Prefab* source = project.prefabs.find(original)) {
        Prefab made = *source;
        made.id = copy;
        // It names the original's template, or its number in another program.
        made.foreign = {};
        addPrefab(project, std::move(made));
    }
}

void removePrefab(Project& project, PrefabId id) {
    for (std::size_t index = 0; id && index < project.levels.size(); ++index) {
        const Level& level = project.levels[index];
        if (const auto instances = instancesOfPrefab(level, id); !instances.empty()) {
            changeEntities(project, level.id, instances,
                           [](Entity& entity, const Prefab* prefab, Vec2) {
                               detachFromPrefab(entity, prefab);
                           });
        }
    }
    const Collection<Prefab> all = project.prefabs;
    for (const Prefab& group : all) {
        for (const Entity& member : group.members) {
            if (member.prefab == id) {
                detachFromPrefab(*project.prefabs.edit(group.id)->members.edit(member.id),
                                 all.find(id));
            }
        }
    }
    project.prefabs.remove(id);
}

void makePrefabFrom(Project& project, LevelId level, const std::vector<EntityId>& entities,
                    PrefabId id) {
    const Level* found = project.levels.find(level);
    const Entity* first = found && !entities.empty() ? findEntity(*found, entities[0]) : nullptr;
    if (!first) {
        return;
    }
    const EntityView model(project, *first);
    const Components components = model.components();
    const Properties properties = model.properties();
    Prefab made{id, model.displayName().empty() ? "prefab" : model.displayName()};
    changeEntities(project, level, entities, [&](Entity& entity, const Prefab* prefab, Vec2) {
        const EntityView view(entity, prefab);
        if (view.components() == components && view.properties() == properties) {
            entity.components = components;
            entity.properties = properties;
            entity.removedComponents.clear();
            moveOverridesInto(made, entity);
        }
    });
    addPrefab(project, std::move(made));
}

void applyOverridesToPrefab(Project& project, LevelId level, EntityId instance) {
    changeEntities(project, level, {instance}, [&](Entity& entity, const Prefab* prefab, Vec2) {
        if (prefab) {
            moveOverridesInto(*project.prefabs.edit(entity.prefab), entity);
        }
    });
}

bool isResizable(const Prefab& prefab) {
    const Entity plain;
    const EntityView view(plain, &prefab);
    const auto fit = fromEnumValue<SpriteFit>(view.get(field::fit));
    const bool wouldDistort =
        view.has(component::sprite) && fit != SpriteFit::Repeat && fit != SpriteFit::NineSlice;
    const bool isFigure =
        view.has(component::player) || view.has(component::enemy) || view.has(component::coin);
    return prefab.resizable.value_or(!wouldDistort && !isFigure &&
                                     view.shapeKind() != ShapeKind::Point);
}

bool overridesItsPrefab(const Entity& entity) {
    return entity.prefab && !(entity.components.empty() && entity.removedComponents.empty() &&
                              entity.properties.empty());
}

void revertToPrefab(Entity& entity, const Prefab* prefab) {
    if (prefab) {
        entity.components.clear();
        entity.removedComponents.clear();
        entity.properties = {};
    }
}

void detachFromPrefab(Entity& entity, const Prefab* prefab) {
    if (prefab) {
        const EntityView view(entity, prefab);
        entity.components = view.components();
        entity.properties = view.properties();
        entity.removedComponents.clear();
        entity.prefab = {};
    }
}

std::vector<EntityId> instancesOfPrefab(const Level& level, PrefabId prefab) {
    std::vector<EntityId> instances;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
        if (entity.prefab == prefab) {
            instances.push_back(entity.id);
        }
    });
    return instances;
}

} // namespace tilestride
