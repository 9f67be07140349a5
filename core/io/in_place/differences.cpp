#include "core/io/in_place/differences.h"

#include "core/base/text.h"
#include "core/io/file/read_error.h"
#include "core/io/file/warn_once.h"
#include "core/io/sidecar/change_names.h"
#include "core/io/sidecar/part_trees.h"
#include "core/model/entity_view.h"
#include "core/rules/retiling.h"
#include "core/rules/shared_layers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace tilestride {

namespace {

using enum PartTrees::Detail;

/// The files state the size of each entity, so it must not follow a prefab that they do not hold.
void keepSizes(const Collection<Prefab>& stored, Project& project) {
    if (stored == project.prefabs) {
        return;
    }
    for (const Level& level : Collection<Level>(project.levels)) {
        forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
            const Vec2 size = EntityView(entity, stored.find(entity.prefab)).get(field::size);
            if (size != EntityView(project, entity).get(field::size)) {
                setField(editEntity(*project.levels.edit(level.id), entity.id)->components,
                         field::size, size);
            }
        });
    }
}

/// The order of those levels of `project` that `other` has too.
std::vector<LevelId> sharedLevelOrder(const Project& project, const Project& other) {
    std::vector<LevelId> order;
    for (const Level& level : project.levels) {
        if (other.levels.contains(level.id)) {
            order.push_back(level.id);
        }
    }
    return order;
}

/// Those that `order` lacks come last.
template <class Part, class Ids>
void putInOrder(Collection<Part>& parts, const Ids& order) {
    auto entries = parts.entries();
    for (auto& entry : entries) {
        entry.rank += std::ssize(order);
    }
    for (std::int64_t rank = 0; const auto& id : order) {
        if (const auto index = parts.indexOf(id)) {
            entries[*index].rank = rank++;
        }
    }
    parts = Collection<Part>::fromEntries(std::move(entries));
}

/// Whether the user has chosen its place. A new level comes at the end of a row.
bool wasMoved(const Level& level, const Project& previous) {
    if (const Level* old = previous.levels.find(level.id)) {
        return old->worldPosition != level.worldPosition;
    }
    std::optional<int> last;
    for (const Level& other : previous.levels) {
        if (other.world == level.world && other.worldPosition.y == level.worldPosition.y) {
            last = std::max(last.value_or(other.worldPosition.x), other.worldPosition.x);
        }
    }
    return last ? *last > level.worldPosition.x
                : std::ranges::count(previous.levels, level.world, &Level::world) > 0;
}

void recordArrangement(const StoredReading& stored, const Project& project, const Project& previous,
                       Sidecar& sidecar) {
    const bool isOrdered = !sidecar.order.empty() || sharedLevelOrder(project, previous) !=
                                                         sharedLevelOrder(previous, project);
    sidecar.order.clear();
    if (isOrdered &&
        sharedLevelOrder(project, stored.project) != sharedLevelOrder(stored.project, project)) {
        sidecar.order = sharedLevelOrder(project, project);
    }

    std::map<LevelId, Point> places;
    bool isPlaced = !sidecar.places.empty();
    for (const Level& level : project.levels) {
        if (stored.unplaced.contains(level.id)) {
            places[level.id] = level.worldPosition;
            isPlaced = isPlaced || wasMoved(level, previous);
        }
    }
    sidecar.places = isPlaced ? places : std::map<LevelId, Point>();
}

/// While a map cannot be read, what only it leads to seems to be gone, and must not be forgotten.
void keepForUnread(const Sidecar& old, const Project& previous, const Tree& head,
                   Sidecar& sidecar) {
    for (const auto& change : old.head.items()) {
        const std::vector<std::string_view> steps = split(change.key(), '/');
        if (steps.size() > 3 && SheetId::parse(steps[2]) &&
            !head.value(std::string(steps[1]), Tree()).contains(std::string(steps[2]))) {
            sidecar.head.emplace(change.key(), change.value());
        }
    }
    std::ranges::copy_if(old.extraFiles, std::back_inserter(sidecar.extraFiles),
                         [&](const std::filesystem::path& file) {
                             return std::ranges::count(previous.unread, file, &Error::file) > 0;
                         });
    for (const auto& [id, place] : old.places) {
        if (!previous.levels.contains(id)) {
            sidecar.places.emplace(id, place);
        }
    }
}

void makeSidecarChanges(const Sidecar& sidecar, StoredReading& stored) {
    Project& project = stored.project;
    const PartTrees trees(sidecar.file.parent_path());
    const auto warn = [&](const std::vector<std::string>& overtaken, const Level* level) {
        for (const std::string& pointer : overtaken) {
            warnOnce(stored.warnings,
                     {sidecar.file,
                      {},
                      "another editor has changed " + nameOfChange(pointer, project, level) +
                          ", and its version is used"});
        }
    };
    if (!sidecar.head.empty()) {
        const Collection<Prefab> prefabs = project.prefabs;
        Tree head = trees.ofHead(project, Whole);
        warn(makeChanges(sidecar.head, trees.ofHead(project, Compared), head), nullptr);
        trees.readHead(std::move(head), project);
        keepSizes(prefabs, project);
        conformToDefinitions(project);
    }
    for (const auto& [id, entry] : sidecar.levels) {
        const Level* level = project.levels.find(id);
        Tree tree = trees.ofLevel(level, project, Whole);
        warn(makeChanges(entry.changes, trees.ofLevel(level, project, Compared), tree), level);
        if (!tree.is_null()) {
            Level changed = trees.readLevel(std::move(tree), id);
            (level ? *project.levels.edit(id) : project.levels.add({{.id = id}})) =
                std::move(changed);
        } else if (level) {
            project.levels.remove(id);
        } else if (project.unread.empty()) {
            warnOnce(
                stored.warnings,
                {sidecar.file,
                 {},
                 fmt::format(
                     "level \"{}\" is gone or has another file now; what is kept for it stays here",
                     entry.name)});
        }
    }
}

/// `isSame(old)` tells whether a part says the same as its new version.
template <class Part, class IsSame>
void keepSameParts(const Collection<Part>& old, Collection<Part>& parts, bool hasOwnOrder,
                   const IsSame& isSame) {
    using IdType = typename Collection<Part>::IdType;
    std::vector<IdType> order;
    for (const Part& part : old) {
        if (parts.contains(part.id)) {
            order.push_back(part.id);
        }
    }
    if (!hasOwnOrder) {
        putInOrder(parts, order);
    }
    auto entries = parts.entries();
    const bool keepsRanks = std::ranges::equal(order, std::span(entries).first(order.size()), {},
                                               {}, &Collection<Part>::Entry::id);
    std::int64_t rank = 0;
    for (auto& entry : entries) {
        const auto index = old.indexOf(entry.id);
        if (index && (old.entries()[*index].value == entry.value || isSame(old[*index]))) {
            entry.value = old.entries()[*index].value;
        }
        entry.rank = index && keepsRanks ? old.entries()[*index].rank : rank;
        rank = entry.rank + 1;
    }
    parts = Collection<Part>::fromEntries(std::move(entries));
}

} // namespace

void recordDifferences(const StoredReading& stored, const Project& project, const Project& previous,
                       const LevelScope& scope, Sidecar& sidecar) {
    const PartTrees trees(sidecar.file.parent_path());
    if (!scope) {
        const Sidecar old = sidecar;
        sidecar.extraFiles = stored.extraFiles;
        sidecar.head =
            changesBetween(trees.ofHead(stored.project, Compared), trees.ofHead(project, Compared));
        recordArrangement(stored, project, previous, sidecar);
        if (!previous.unread.empty()) {
            keepForUnread(old, previous, trees.ofHead(previous, Compared), sidecar);
        }
    }
    // As the levels will be once the changes of the rest have been made.
    Project read = project;
    read.levels = stored.project.levels;
    keepSizes(stored.project.prefabs, read);
    conformToDefinitions(read);

    std::set<LevelId> ids;
    for (const Project* version : {&project, &previous}) {
        for (const Level& level : version->levels) {
            if (covers(scope, level.id)) {
                ids.insert(level.id);
            }
        }
    }
    for (const LevelId id : ids) {
        const Level* own = project.levels.find(id);
        if (own && stored.unplaced.contains(id)) {
            read.levels.edit(id)->worldPosition = own->worldPosition;
        }
        const Level* held = read.levels.find(id);
        sidecar.levels.erase(id);
        if (own && held && *own == *held) {
            continue;
        }
        if (Tree changes = changesBetween(trees.ofLevel(held, project, Compared),
                                          trees.ofLevel(own, project, Compared));
            !changes.empty()) {
            sidecar.levels[id] = {(own ? own : previous.levels.find(id))->name, std::move(changes)};
        }
    }
}

void applyDifferences(const Sidecar& sidecar, StoredReading& stored) {
    Project& project = stored.project;
    try {
        valueOrThrow(catchReadErrors(sidecar.file, [&] {
            makeSidecarChanges(sidecar, stored);
            return true;
        }));
    } catch (const Tree::exception&) {
        throw ReadError("changes", "one of them has a pointer or a value of the wrong form",
                        sidecar.file);
    }
    for (const auto& [id, place] : sidecar.places) {
        if (stored.unplaced.erase(id) > 0 && project.levels.contains(id)) {
            project.levels.edit(id)->worldPosition = place;
        }
    }
    if (!sidecar.order.empty()) {
        putInOrder(project.levels, sidecar.order);
    }
    if (!sidecar.head.empty() || !sidecar.levels.empty()) {

        conformToDefinitions(project);
        restackProject(project);
    }
}

void keepUnchangedParts(const Project& previous, const Sidecar& sidecar, StoredReading& stored) {
    Project& project = stored.project;
    const PartTrees trees(sidecar.file.parent_path());
    const Tree old = trees.ofHead(previous, Compared);
    const Tree now = trees.ofHead(project, Compared);
    const auto isSameIn = [&](const char* table) {
        return [&, table](const auto& part) {
            const auto treeIn = [&](const Tree& head) {
                return head.at(table).value(part.id.toString(), Tree());
            };
            return changesBetween(treeIn(old), treeIn(now)).empty();
        };
    };
    for (const Prefab& prefab : previous.prefabs) {
        if (!old.at("prefabs").contains(prefab.id.toString()) &&
            !project.prefabs.contains(prefab.id)) {
            project.prefabs.add(prefab);
        }
    }
    const Collection<Prefab> prefabs = project.prefabs;
    keepSameParts(previous.prefabs, project.prefabs, false, isSameIn("prefabs"));
    keepSizes(prefabs, project);
    keepSameParts(previous.sheets, project.sheets, false, isSameIn("tilesheets"));
    keepSameParts(previous.clips, project.clips, false, isSameIn("clips"));
    keepSameParts(previous.layerDefinitions, project.layerDefinitions, true, isSameIn("layers"));
    const auto keepList = [&](const char* key, auto member) {
        if (changesBetween(old.at(key), now.at(key)).empty()) {
            project.*member = previous.*member;
        }
    };
    keepList("enumTypes", &Project::enumTypes);
    keepList("classTypes", &Project::classTypes);
    keepList("shownFields", &Project::shownFields);

    for (const Level& level : previous.levels) {
        if (stored.unplaced.contains(level.id) && project.levels.contains(level.id)) {
            project.levels.edit(level.id)->worldPosition = level.worldPosition;
        }
    }
    const Project read = project;
    keepSameParts(previous.levels, project.levels, stored.holdsLevelOrder || !sidecar.order.empty(),
                  [&](const Level& level) {
                      return changesBetween(
                                 trees.ofLevel(&level, read, Compared),
                                 trees.ofLevel(read.levels.find(level.id), read, Compared))
                          .empty();
                  });
    if (project.sheets != previous.sheets ||
        project.layerDefinitions != previous.layerDefinitions) {
        restackProject(project);
    }
}

} // namespace tilestride
