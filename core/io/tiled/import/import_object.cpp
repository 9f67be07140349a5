#include "core/io/tiled/import/import_object.h"

#include "core/base/text.h"
#include "core/io/tiled/objects/component_properties.h"
#include "core/io/tiled/objects/kept_ids.h"
#include "core/io/tiled/objects/object_components.h"
#include "core/io/tiled/objects/object_notes.h"
#include "core/io/tiled/properties/class_defaults.h"
#include "core/io/tiled/sheets/import_tileset.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/model/overrides.h"
#include "core/model/property_list.h"

namespace tilestride::tiled {
namespace {

const std::string& classOrTiles(const Object& object, const TileData& tile) {
    return object.className.empty() ? tile.className : object.className;
}

void noteText(Foreign& foreign, const Object& object) {
    if (object.text) {
        for (const auto& [key, text] : object.text->foreign) {
            foreign[std::string(notes::text) + key] = text;
        }
    }
}

/// An entity has its tile's class and properties as its own. Tiled must not be told them twice.
void inheritFromTile(Entity& entity, const TileData& tile, const Properties& ofTemplate,
                     const ProjectInfo& types) {
    if (entity.className.empty() && !tile.className.empty()) {
        entity.className = tile.className;
        note(entity.foreign, notes::tileClass, "yes");
    }
    std::vector<Property> inherited;
    for (const auto& [name, value] : statedProperties(tile, types)) {
        if (!entity.properties.contains(name) && !ofTemplate.contains(name)) {
            inherited.push_back({name, value});
            note(entity.foreign, std::string(notes::tileProperty) + name, "yes");
        }
    }
    setEach(entity.properties, std::move(inherited));
}

/// Of `all` that an instance has: its `own`, and the members of its class that its prefab lacks.
Properties overridesIn(const Properties& all, const Properties& own, const Properties& ofTemplate,
                       const Prefab& prefab) {
    Properties overrides;
    for (const auto& [name, value] : all) {
        const Value* inherited = prefab.properties.find(name);
        if (const Value* stated = own.find(name)) {
            overrides.set(name, *stated);
        } else if (!ofTemplate.contains(name) && (!inherited || *inherited != value)) {
            overrides.set(name, value);
        }
    }
    return overrides;
}

} // namespace

Entity ObjectImporter::import(const Object& object) {
    const Original* found = originalOf(object);
    const Original none;
    const Original& original = found ? *found : none;
    const Project& project = m_context->project();
    const Cell cell = object.gid != 0 ? m_context->cellOf(object.gid, object) : original.cell;

    Entity entity;
    entity.id = m_context->claim<EntityId>(objectKey(m_context->mapKey(), object.id));
    entity.name = object.name;
    entity.className = object.className;
    entity.position = m_grid.projection().map(object.position);
    entity.properties = m_context->importProperties(object.properties);
    entity.foreign = object.foreign;
    keepId(entity.foreign, entity.id.value, object.id);
    noteText(entity.foreign, object);
    inheritFromTile(entity, tileShown(project, cell), original.properties, project);
    if (const Flips turns{false, false, cell.flips.diagonal, cell.flips.hexagonal};
        turns != Flips{}) {
        note(entity.foreign, notes::turns, std::to_string(turns.bits()));
        m_context->warn(object, "the diagonal flip of a tile object is kept, but not drawn");
    }

    entity.motion = takeMotion(
        entity.properties, [&](std::string cause) { m_context->warn(object, std::move(cause)); });
    Properties left = original.properties.overriddenBy(entity.properties);
    addDefaults(left, entity.foreign, classDefaults(project, entity.className, use::object));
    const Components components = componentsFrom(object, cell, left);

    // An instance of another class than its template's could not lose that class's members.
    const Prefab* ofTemplate = project.prefabs.find(original.prefab);
    const bool isInstance =
        ofTemplate && std::ranges::all_of(ofTemplate->properties, [&](const Property& property) {
            return left.contains(property.name);
        });
    if (isInstance) {
        entity.prefab = original.prefab;
        entity.properties = overridesIn(left, entity.properties, original.properties, *ofTemplate);
    } else {
        const Prefab* builtIn = builtInOfClass(entity.className);
        entity.prefab = builtIn ? builtIn->id : PrefabId{};
        entity.properties = std::move(left);
    }
    setComponents(entity, components, project.prefabs.find(entity.prefab));
    return entity;
}

const ObjectImporter::Original* ObjectImporter::originalOf(const Object& object) {
    if (object.templateFile.empty()) {
        return nullptr;
    }
    const auto source = m_map->templates.find(object.templateFile);
    if (source == m_map->templates.end()) {
        return nullptr;
    }
    const auto [known, isNew] = m_originals.try_emplace(source->first);
    if (isNew) {
        known->second = importTemplate(source->first, source->second);
    }
    return &known->second;
}

ObjectImporter::Original ObjectImporter::importTemplate(const std::filesystem::path& file,
                                                        const Template& source) {
    Original original{{},
                      importTemplateCell(source, *m_context),
                      m_context->importProperties(source.object.properties, source.object.file)};
    auto& prefabs = m_context->project().prefabs;
    const std::string fileName = toUtf8(file);
    const auto shared = std::ranges::find(prefabs, fileName, [](const Prefab& prefab) {
        return noted(prefab.foreign, notes::templateFile);
    });
    if (shared != prefabs.end()) {
        original.prefab = shared->id;
        return original;
    }

    Prefab prefab{m_context->ids().of<PrefabId>(m_context->keyOf(file))};
    prefab.className = source.object.className;
    prefab.name = uniqueName(toUtf8(file.stem()), [&](const std::string& name) {
        return std::ranges::count(prefabs, name, &Prefab::name) != 0;
    });
    prefab.properties = original.properties;
    prefab.foreign = foreignWithClass(source.object);
    const Project& project = m_context->project();
    const TileData& tile = tileShown(project, original.cell);
    addDefaults(prefab.properties, prefab.foreign,
                objectDefaults(project, classOrTiles(source.object, tile), tile));
    prefab.components = componentsFrom(source.object, original.cell, prefab.properties);
    note(prefab.foreign, notes::templateFile, fileName);
    note(prefab.foreign, notes::templateName, source.object.name);
    original.prefab = prefabs.add(std::move(prefab)).id;
    return original;
}

Components ObjectImporter::componentsFrom(const Object& object, const Cell& cell,
                                          Properties& properties) {
    const Project& project = m_context->project();
    Components components =
        componentsOf(object, classOrTiles(object, tileShown(project, cell)), cell, project, m_grid);
    takeComponents(properties, components,
                   [&](std::string cause) { m_context->warn(object, std::move(cause)); });
    return components;
}

} // namespace tilestride::tiled
