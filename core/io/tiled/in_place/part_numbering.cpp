#include "core/io/tiled/in_place/part_numbering.h"

#include "core/io/tiled/export/export_object.h"
#include "core/io/tiled/export/object_geometry.h"
#include "core/io/tiled/files/type_writing.h"
#include "core/io/tiled/in_place/file_notes.h"
#include "core/io/tiled/objects/kept_ids.h"
#include "core/io/tiled/objects/object_components.h"
#include "core/io/tiled/objects/object_notes.h"
#include "core/io/tiled/properties/class_defaults.h"
#include "core/io/tiled/sheets/export_tileset.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/model/entity_view.h"
#include "core/model/property_list.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace tilestride::tiled {

namespace {

/// Hands out a level's numbers of one kind.
class Counter {
public:
    Counter(const Level& level, Numbered what) : m_next(keptNextId(level.foreign, what)) {}

    /// False if the part has no number, or another has it.
    bool claim(int number) {
        m_next = std::max(m_next, number + 1);
        return number != 0 && m_taken.insert(number).second;
    }
    int take() { return m_next++; }
    int next() const { return m_next; }

private:
    int m_next;
    std::unordered_set<int> m_taken;
};

/// `areSame` compares the entities of two versions of a layer.
bool hasSameParts(const Level& old, const Level& level, const auto& areSame) {
    return std::ranges::equal(
        placedLayers(old), placedLayers(level), [&](const PlacedLayer& a, const PlacedLayer& b) {
            const auto* first = a.layer->as<ObjectLayer>();
            const auto* second = b.layer->as<ObjectLayer>();
            return a.layer->id == b.layer->id &&
                   (!first || !second || first->entities.sharesWith(second->entities) ||
                    areSame(first->entities, second->entities));
        });
}

bool haveSameIds(const Collection<Entity>& a, const Collection<Entity>& b) {
    return std::ranges::equal(a, b, {}, &Entity::id, &Entity::id);
}

void numberParts(const Level* old, Level& level, const Project& project) {
    Counter layers(level, Numbered::Layers);
    Counter objects(level, Numbered::Objects);
    std::vector<LayerId> newLayers;
    std::vector<EntityId> newEntities;
    // What was there comes first, so that it keeps its number. A copy of a level keeps them all.
    for (const bool wasThere : {true, false}) {
        for (const PlacedLayer& placed : placedLayers(level)) {
            const Layer& layer = *placed.layer;
            if (!layer.as<ValueLayer>() && wasThere == (old && findLayer(*old, layer.id)) &&
                !layers.claim(keptId(layer.foreign, layer.id.value))) {
                newLayers.push_back(layer.id);
            }
        }
        forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
            if (wasThere == (old && findEntity(*old, entity.id)) &&
                !objects.claim(keptId(entity.foreign, entity.id.value))) {
                newEntities.push_back(entity.id);
            }
        });
    }
    const auto number = [&](Counter& counter, Foreign& foreign, std::uint64_t owner) {
        const int copied = old ? 0 : copiedId(foreign);
        keepId(foreign, owner, counter.claim(copied) ? copied : counter.take());
    };
    for (const LayerId id : newLayers) {
        number(layers, editLayer(level, id)->foreign, id.value);
    }
    for (const EntityId id : newEntities) {
        Entity& entity = *editEntity(level, id);
        if (!cameFromTiled(entity.foreign)) {
            nameAsExported(entity, project);
        }
        number(objects, entity.foreign, id.value);
    }
    keepNextIds(level.foreign, layers.next(), objects.next());
}

void numberTypes(const Project& before, Project& draft) {
    int last = 0;
    for (const Project* version : {&before, static_cast<const Project*>(&draft)}) {
        for (const EnumType& type : version->enumTypes) {
            last = std::max(last, typeNumberOf(type.foreign));
        }
        for (const ClassType& type : version->classTypes) {
            last = std::max(last, typeNumberOf(type.foreign));
        }
    }
    std::set<int> taken{0};
    for (EnumType& type : draft.enumTypes) {
        if (!taken.insert(typeNumberOf(type.foreign)).second) {
            numberType(type.foreign, ++last);
            type.foreign.try_emplace("tiled.storageType", "string");
        }
    }
    for (ClassType& type : draft.classTypes) {
        // One from a file of object types has uses, and no number.
        if (typeNumberOf(type.foreign) == 0 ? usesOf(type).empty()
                                            : !taken.insert(typeNumberOf(type.foreign)).second) {
            numberType(type.foreign, ++last);
            noteUses(type, {"property", "map", "layer", "object", "tile", "tileset", "wangcolor",
                            "wangset"});
        }
        if (std::ranges::count(before.classTypes, type.name, &ClassType::name) == 0) {
            note(type.foreign, notes::typeName, type.name);
        }
    }
}

/// What had the old default gets the new one.
Properties withNewDefaults(const Properties& own, const Foreign& foreign, const Properties& old,
                           const Properties& now) {
    Properties followed = withoutDefaults(own, foreign, old);
    Foreign unneeded;
    addDefaults(followed, unneeded, now);
    return followed;
}

/// Of an entity, with what its tile says. Those that its prefab has are left to that.
void followClass(const Entity& entity, const Entity* old, const Project& before, Project& draft,
                 LevelId level) {
    const EntityView view(draft, entity);
    const TileData& tile = tileShown(draft, cellShownBy(view, draft));
    const auto lacking = [&](const Properties& all) {
        return withoutThose(all, [&](const Property& each) {
            return view.prefab() && view.prefab()->properties.contains(each.name);
        });
    };
    Properties properties =
        withNewDefaults(entity.properties, entity.foreign,
                        old ? lacking(objectDefaults(before, old->className, tile)) : Properties(),
                        lacking(objectDefaults(draft, entity.className, tile)));
    Foreign foreign = entity.foreign;
    for (const auto& [name, value] : lacking(statedProperties(tile, draft))) {
        const std::string mark = std::string(notes::tileProperty) + name;
        const Value* former =
            old ? tileShown(before, cellShownBy({before, *old}, before)).properties.find(name)
                : nullptr;
        if (const Value* own = properties.find(name);
            !own || (foreign.contains(mark) && former && *own == *former)) {
            properties.set(name, value);
            note(foreign, mark, "yes");
        }
    }
    if (properties != entity.properties) {
        Entity& edited = *editEntity(*draft.levels.edit(level), entity.id);
        edited.properties = std::move(properties);
        edited.foreign = std::move(foreign);
    }
}

/// Of everything but entities.
void followClassDefaults(const Project& before, Project& draft) {
    const auto follow = [&](auto& part, std::string_view className, std::string_view use) {
        part.properties =
            withNewDefaults(part.properties, part.foreign, classDefaults(before, className, use),
                            classDefaults(draft, className, use));
    };
    for (std::size_t index = 0; index < draft.levels.size(); ++index) {
        Level& level = draft.levels.editAt(index);
        follow(level, notedClass(level.foreign), use::map);
        editEachLayer(level.layers,
                      [&](Layer& layer) { follow(layer, notedClass(layer.foreign), use::layer); });
    }
    for (std::size_t index = 0; index < draft.sheets.size(); ++index) {
        Tilesheet& sheet = draft.sheets.editAt(index);
        follow(sheet, notedClass(sheet.foreign), use::tileset);
        for (auto& [key, tile] : sheet.tiles) {
            follow(tile, tile.className, use::tile);
        }
    }
    for (std::size_t index = 0; index < draft.prefabs.size(); ++index) {
        if (Prefab& prefab = draft.prefabs.editAt(index); !templateFileOf(prefab).empty()) {
            follow(prefab, prefab.className, use::object);
        }
    }
}

} // namespace

void completeParts(const Project& before, Project& draft) {
    const bool hasNewClasses = before.classTypes != draft.classTypes;
    if (draft.foreign.contains(typesFileNote) &&
        (hasNewClasses || before.enumTypes != draft.enumTypes)) {
        numberTypes(before, draft);
    }
    if (hasNewClasses) {
        followClassDefaults(before, draft);
    }
    for (const Tilesheet& sheet : Collection<Tilesheet>(draft.sheets)) {
        if (sheet.kind == SheetKind::Collection && before.sheets.find(sheet.id) != &sheet) {
            draft.sheets.edit(sheet.id)->slicing.tileSize = largestTileOf(sheet);
        }
    }
    const bool reachesAll = hasNewClasses || !before.sheets.sharesWith(draft.sheets);
    for (const Level& level : Collection<Level>(draft.levels)) {
        const Level* old = before.levels.find(level.id);
        const bool isSame = old && (old == &level || hasSameParts(*old, level, std::equal_to()));
        if (!isSame && !(old && hasSameParts(*old, level, haveSameIds))) {
            numberParts(old, *draft.levels.edit(level.id), draft);
        }
        if (!isSame || reachesAll) {
            forEachEntity(
                Level(*draft.levels.find(level.id)), [&](const Entity& entity, const PlacedLayer&) {
                    if (const Entity* former = old ? findEntity(*old, entity.id) : nullptr;
                        reachesAll || former != &entity) {
                        followClass(entity, former, before, draft, level.id);
                    }
                });
        }
    }
}

} // namespace tilestride::tiled
