#include "core/edit/rules/terrain_to_rules.h"

#include "core/edit/rules/rule_cases.h"
#include "core/edit/terrain/terrain_rules.h"

#include <cmath>

namespace tilestride {
namespace {

/// What the terrain's edges are drawn against: nothing, if it has such tiles.
std::uint8_t groundOf(const TerrainRules& terrains, const TerrainSet& set, std::uint8_t terrain) {
    for (std::size_t other = 0; other <= set.terrains.size(); ++other) {
        if (terrains.liesOn(terrain, static_cast<std::uint8_t>(other))) {
            return static_cast<std::uint8_t>(other);
        }
    }
    return 0;
}

/// The sides of a cell's tile that show the terrain.
unsigned markedSides(TerrainKind kind, NeighbourCase neighbours, bool isPainted) {
    const unsigned edges = neighbours.passing & edgeNeighbours;
    if (kind != TerrainKind::Corner) {
        return kind == TerrainKind::Edge ? edges : neighbours.passing;
    }
    return (isPainted ? allNeighbours : neighbours.passing | edges << 1 | edges >> 1 | edges << 7) &
           allNeighbours & ~edgeNeighbours;
}

std::vector<RuleVariant> variantsOfMatch(SheetId sheet, const TerrainRules::Variants& match) {
    std::vector<RuleVariant> variants;
    const double total = match.reach.back();
    for (std::size_t index = 0; index < match.keys.size(); ++index) {
        const double weight = match.reach[index] - (index > 0 ? match.reach[index - 1] : 0);
        if (weight > 0 || total <= 0) {
            const long share = total > 0 ? std::lround(weight / total * 100) : 1;
            variants.push_back({.tiles = {{{{sheet, match.keys[index]}}}},
                                .weight = std::max(1, static_cast<int>(share))});
        }
    }
    return variants;
}

} // namespace

RuleGroup rulesOfTerrain(const Project& project, const TerrainRef& terrain, std::uint32_t value) {
    const Terrain* named = findTerrain(project, terrain);
    if (!named) {
        return {};
    }
    const TerrainSet& set = *findTerrainSet(project, terrain);
    const TerrainRules terrains(*project.sheets.find(terrain.sheet), set);
    const std::uint8_t ground = groundOf(terrains, set, terrain.mark);
    const bool spills = set.kind == TerrainKind::Corner && terrains.liesOn(terrain.mark, ground);
    RuleGroup group{.name = named->name};
    for (const bool isPainted : {true, false}) {
        std::set<NeighbourCase> cases;
        const unsigned asked = set.kind == TerrainKind::Edge ? edgeNeighbours : allNeighbours;
        for (unsigned passing = 0; passing <= allNeighbours && (isPainted || spills); ++passing) {
            cases.insert(blobCase({asked, passing & asked}, isPainted));
        }
        std::vector<TileRule> rules;
        for (const NeighbourCase neighbours : cases) {
            const unsigned sides = markedSides(set.kind, neighbours, isPainted);
            TerrainRules::Tile wanted{terrain.mark};
            for (std::size_t side = 0; sides != 0 && side < wanted.marks.size(); ++side) {
                wanted.marks[side] = (sides >> side & 1) != 0   ? terrain.mark
                                     : usesSide(set.kind, side) ? ground
                                                                : 0;
            }
            const TerrainRules::Variants* match = terrains.bestMatch(wanted);
            if (match && (isPainted || sides != 0)) {
                const CellTest test{CellTest::Kind::Value, value};
                TileRule& rule =
                    rules.emplace_back(ruleForCase(isPainted ? value : 0, test, neighbours));
                rule.pattern.at({}) = isPainted ? test : !test;
                rule.variants = variantsOfMatch(terrain.sheet, *match);
            }
        }
        std::ranges::move(shortened(std::move(rules)), std::back_inserter(group.rules));
    }
    return group;
}

} // namespace tilestride
