#include "core/edit/ops/terrain_ops.h"

#include "core/edit/terrain/terrain_rules.h"

namespace tilestride {
namespace {

Terrain nextTerrain(const Project& project) {
    constexpr std::array<Color, 6> colors{{{240, 90, 80},
                                           {70, 150, 240},
                                           {240, 190, 50},
                                           {190, 100, 230},
                                           {50, 200, 190},
                                           {240, 120, 180}}};
    const std::vector<TerrainRef> all = allTerrains(project);
    for (std::size_t number = 1;; ++number) {
        const std::string name = "Terrain " + std::to_string(number);
        if (std::ranges::none_of(all, [&](const TerrainRef& ref) {
                return findTerrain(project, ref)->name == name;
            })) {
            return {.name = name, .color = colors[all.size() % colors.size()]};
        }
    }
}

} // namespace

TerrainRef addTerrainSet(Project& project, SheetId sheet, TerrainSetId id, TerrainKind kind) {
    const Terrain first = nextTerrain(project);
    if (Tilesheet* edited = project.sheets.edit(sheet)) {
        edited->terrainSets.add({.id = id, .name = first.name, .kind = kind, .terrains = {first}});
    }
    return {sheet, id, 1};
}

TerrainRef addTerrain(Project& project, const TerrainRef& sibling) {
    Terrain added = nextTerrain(project);
    TerrainSet* set = editTerrainSet(project, sibling);
    if (!set || set->terrains.size() >= std::numeric_limits<std::uint8_t>::max()) {
        return {};
    }
    set->terrains.push_back(std::move(added));
    return {sibling.sheet, sibling.set, static_cast<std::uint8_t>(set->terrains.size())};
}

void removeTerrain(Project& project, const TerrainRef& ref) {
    if (!findTerrain(project, ref)) {
        return;
    }
    TerrainSet& set = *editTerrainSet(project, ref);
    const TerrainRules rules(*project.sheets.find(ref.sheet), set);
    // A transition that lost one of its terrains would pass for an edge against nothing.
    std::erase_if(set.marks, [&](const auto& entry) {
        return rules.tile({ref.sheet, entry.first}).owner == ref.mark ||
               std::ranges::count(entry.second, ref.mark) > 0;
    });
    for (auto& [key, marks] : set.marks) {
        for (std::uint8_t& mark : marks) {
            if (mark > ref.mark) {
                --mark;
            }
        }
    }
    set.terrains.erase(set.terrains.begin() + (ref.mark - 1));
    if (set.terrains.empty()) {
        removeTerrainSet(project, ref);
    }
}

void removeTerrainSet(Project& project, const TerrainRef& ref) {
    if (findTerrainSet(project, ref)) {
        project.sheets.edit(ref.sheet)->terrainSets.remove(ref.set);
    }
}

void renameTerrain(Project& project, const TerrainRef& ref, const std::string& name) {
    if (Terrain* terrain = editTerrain(project, ref)) {
        terrain->name = name;
    }
    TerrainSet* set = editTerrainSet(project, ref);
    if (set && (ref.mark == 0 || set->terrains.size() == 1)) {
        set->name = name;
    }
}

TerrainSet* editTerrainSet(Project& project, const TerrainRef& ref) {
    return findTerrainSet(project, ref) ? project.sheets.edit(ref.sheet)->terrainSets.edit(ref.set)
                                        : nullptr;
}

Terrain* editTerrain(Project& project, const TerrainRef& ref) {
    return findTerrain(project, ref) ? &editTerrainSet(project, ref)->terrains[ref.mark - 1U]
                                     : nullptr;
}

void markTiles(Project& project, const TerrainRef& ref,
               const std::map<TileKey, TerrainMarks>& marks) {
    TerrainSet* set = editTerrainSet(project, ref);
    for (const auto& [key, sides] : marks) {
        if (set && project.sheets.find(ref.sheet)->hasTile(key)) {
            set->marks[key] = sides;
        }
    }
}

void markTilePart(Project& project, const TerrainRef& ref, const TilePart& part) {
    if (findTerrain(project, ref) && project.sheets.find(ref.sheet)->hasTile(part.key)) {
        TerrainMarks& marks = editTerrainSet(project, ref)->marks[part.key];
        if (part.side) {
            marks[*part.side] = ref.mark;
        }
    }
}

void clearTilePart(Project& project, const TerrainRef& ref, const TilePart& part) {
    TerrainSet* set = editTerrainSet(project, ref);
    if (!set || !set->marks.contains(part.key)) {
        return;
    }
    TerrainMarks& marks = set->marks[part.key];
    if (part.side) {
        marks[*part.side] = 0;
    }
    if (!part.side || marks == TerrainMarks{}) {
        set->marks.erase(part.key);
    }
}

} // namespace tilestride
