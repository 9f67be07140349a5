#include "core/edit/terrain/terrain_ref.h"

namespace tilestride {

const TerrainSet* findTerrainSet(const Project& project, const TerrainRef& ref) {
    const Tilesheet* sheet = project.sheets.find(ref.sheet);
    return sheet ? sheet->terrainSets.find(ref.set) : nullptr;
}

const Terrain* findTerrain(const Project& project, const TerrainRef& ref) {
    const TerrainSet* set = findTerrainSet(project, ref);
    return set && ref.mark >= 1 && ref.mark <= set->terrains.size() ? &set->terrains[ref.mark - 1U]
                                                                    : nullptr;
}

std::vector<TerrainRef> allTerrains(const Project& project) {
    std::vector<TerrainRef> all;
    for (const Tilesheet& sheet : project.sheets) {
        for (const TerrainSet& set : sheet.terrainSets) {
            for (std::size_t n = 1; n <= std::min<std::size_t>(set.terrains.size(), 255); ++n) {
                all.push_back({sheet.id, set.id, static_cast<std::uint8_t>(n)});
            }
        }
    }
    return all;
}

} // namespace tilestride
