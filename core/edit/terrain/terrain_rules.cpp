#include "core/edit/terrain/terrain_rules.h"

#include "core/base/hash.h"

#include <bit>
#include <ranges>

namespace tilestride {
namespace {

int mismatch(const TerrainRules::Tile& wanted, const TerrainMarks& marks) {
    int cost = 0;
    for (std::size_t side = 0; side < marks.size(); ++side) {
        if (marks[side] != wanted.marks[side]) {
            // A wrong edge shows more than all corners together, and a stranger most of all.
            const bool stranger = marks[side] != 0 && marks[side] != wanted.owner;
            cost += (side % 2 == 0 ? 16 : 2) + (stranger ? 1 : 0);
        }
    }
    return cost;
}

/// Corners of `terrain` that lack one of their edges, which a patch of it never has.
int looseCorners(const TerrainMarks& marks, std::uint8_t terrain) {
    int count = 0;
    for (std::size_t side = 1; side < marks.size(); side += 2) {
        if (marks[side] == terrain &&
            (marks[side - 1] != terrain || marks[(side + 1) % 8] != terrain)) {
            ++count;
        }
    }
    return count;
}

} // namespace

std::size_t TerrainRules::Variants::pick(Point cell) const {
    const std::uint64_t hash =
        mixHash(mixHash(0, static_cast<std::uint32_t>(cell.x)), static_cast<std::uint32_t>(cell.y));
    const double at = static_cast<double>(hash >> 11) * 0x1p-53 * reach.back();
    const auto found = std::ranges::upper_bound(reach, at);
    return found == reach.end() ? 0 : static_cast<std::size_t>(found - reach.begin());
}

TerrainRules::TerrainRules(const Tilesheet& sheet, const TerrainSet& set)
    : m_sheet(sheet.id), m_kind(set.kind) {
    for (const auto& [key, stored] : set.marks) {
        TerrainMarks marks{};
        for (std::size_t side = 0; side < marks.size(); ++side) {
            if (usesSide(m_kind, side) && stored[side] <= set.terrains.size()) {
                marks[side] = stored[side];
            }
        }
        const bool lone = stored == TerrainMarks{} && m_kind != TerrainKind::Corner;
        if (sheet.hasTile(key) && !set.terrains.empty() && (lone || marks != TerrainMarks{})) {
            m_tiles[key].marks = marks;
        }
    }
    findTransitions();
    findOwners();

    std::map<std::pair<std::uint8_t, TerrainMarks>, std::size_t> indices;
    for (const auto& [key, tile] : m_tiles) {
        const auto [entry, isNew] = indices.try_emplace({tile.owner, tile.marks}, indices.size());
        if (isNew) {
            Variants& added = m_variants.emplace_back();
            added.owner = tile.owner;
            added.marks = tile.marks;
            for (const std::uint8_t mark : tile.marks) {
                added.weight *= mark == 0 ? 1 : set.terrains[mark - 1U].weight;
            }
        }
        Variants& variants = m_variants[entry->second];
        variants.reach.push_back((isNew ? 0 : variants.reach.back()) +
                                 std::max(0.0, sheet.tile(key).weight));
        variants.keys.push_back(key);
    }
}

void TerrainRules::findTransitions() {
    // Of two terrains that share tiles, the upper is the one drawn as patches, or else the later.
    std::map<std::pair<std::uint8_t, std::uint8_t>, int> votesForLater;
    for (const auto& [key, tile] : m_tiles) {
        std::set<std::uint8_t> present;
        for (std::size_t side = 0; side < tile.marks.size(); ++side) {
            if (usesSide(m_kind, side)) {
                present.insert(tile.marks[side]);
            }
        }
        for (const std::uint8_t later : present) {
            for (auto earlier = present.begin(); *earlier < later; ++earlier) {
                votesForLater[{later, *earlier}] +=
                    looseCorners(tile.marks, *earlier) - looseCorners(tile.marks, later);
            }
        }
    }
    for (const auto& [pair, votes] : votesForLater) {
        m_liesOn.insert(votes >= 0 || pair.second == 0 ? pair : std::pair(pair.second, pair.first));
    }
}

void TerrainRules::findOwners() {
    // A lone tile has no mark to tell by. Every layout has more of its terrain to its right.
    std::uint8_t ownerOfNext = 0;
    for (auto& [key, tile] : std::views::reverse(m_tiles)) {
        for (const std::uint8_t mark : tile.marks) {
            if (tile.owner == 0 || liesOn(mark, tile.owner)) {
                tile.owner = mark;
            }
        }
        if (tile.owner == 0) {
            tile.owner = std::max<std::uint8_t>(ownerOfNext, 1);
        }
        ownerOfNext = tile.owner;
    }
}

TerrainRules::Tile TerrainRules::tile(const TileRef& tile) const {
    const auto found = m_tiles.find(tile.key);
    return tile.sheet == m_sheet && found != m_tiles.end() ? found->second : Tile{};
}

bool TerrainRules::hasTiles(std::uint8_t terrain) const {
    return std::ranges::any_of(m_variants, [&](const Variants& variants) {
        return m_kind == TerrainKind::Corner ? std::ranges::count(variants.marks, terrain) > 0
                                             : variants.owner == terrain;
    });
}

const TerrainRules::Variants* TerrainRules::bestMatch(const Tile& wanted) const {
    const auto [match, isNew] = m_matches[wanted.owner].try_emplace(
        std::bit_cast<std::uint64_t>(wanted.marks), m_variants.size());
    if (isNew) {
        std::pair<int, double> best{std::numeric_limits<int>::max(), 0};
        for (std::size_t index = 0; index < m_variants.size(); ++index) {
            const Variants& variants = m_variants[index];
            const std::pair score{mismatch(wanted, variants.marks), -variants.weight};
            if ((m_kind == TerrainKind::Corner || variants.owner == wanted.owner) && score < best) {
                best = score;
                match->second = index;
            }
        }
    }
    return match->second < m_variants.size() ? &m_variants[match->second] : nullptr;
}

TerrainMarks flipped(const TerrainMarks& marks, Flips flips) {
    TerrainMarks shown{};
    for (std::size_t side = 0; side < marks.size(); ++side) {
        std::size_t to = flips.diagonal ? (14 - side) % 8 : side;
        to = flips.horizontal ? (8 - to) % 8 : to;
        to = flips.vertical ? (12 - to) % 8 : to;
        shown[to] = marks[side];
    }
    return shown;
}

std::optional<TerrainRef> terrainOfTile(const Project& project, const TileRef& tile) {
    const Tilesheet* sheet = project.sheets.find(tile.sheet);
    if (!sheet) {
        return std::nullopt;
    }
    for (const TerrainSet& set : sheet->terrainSets) {
        if (!set.marks.contains(tile.key)) {
            continue;
        }
        if (const std::uint8_t owner = TerrainRules(*sheet, set).tile(tile).owner; owner != 0) {
            return TerrainRef{sheet->id, set.id, owner};
        }
    }
    return std::nullopt;
}

TileRef terrainThumbnail(const Project& project, const TerrainRef& ref) {
    if (!findTerrain(project, ref)) {
        return {};
    }
    const TerrainRules rules(*project.sheets.find(ref.sheet), *findTerrainSet(project, ref));
    // A top edge says more than a middle, where the cell itself is the terrain.
    TerrainRules::Tile wanted{ref.mark, {}};
    for (std::size_t side = 0; side < wanted.marks.size(); ++side) {
        const bool open = rules.kind() != TerrainKind::Corner && sideSteps[side].y < 0;
        wanted.marks[side] = usesSide(rules.kind(), side) && !open ? ref.mark : std::uint8_t{0};
    }
    const auto* match = rules.hasTiles(ref.mark) ? rules.bestMatch(wanted) : nullptr;
    return match ? TileRef{ref.sheet, match->keys.front()} : TileRef{};
}

} // namespace tilestride
