#include "core/edit/rules/learn_rules.h"

#include "core/edit/rules/rule_cases.h"
#include "core/edit/rules/rule_ops.h"
#include "core/edit/terrain/terrain_ref.h"

#include <bit>
#include <cmath>
#include <ranges>

namespace tilestride {
namespace {

constexpr std::uint32_t beyondLevel = 0xffff'ffff;

using Surroundings = std::array<std::uint32_t, 8>;
/// How often each tile, or none, was painted.
using TileCounts = std::map<Cell, int>;
/// Of the cells that hold one value.
using Examples = std::map<Surroundings, TileCounts>;

/// One guess at what the artist looked at.
struct Reading {
    CellTest test;
    std::uint32_t outside = 0;
    bool isBlob = true;
    unsigned asked = allNeighbours;

    bool passes(std::uint32_t value) const {
        value = value == beyondLevel ? outside : value;
        return test.kind == CellTest::Kind::AnyValue ? value != 0 : value == test.value;
    }
};

std::map<NeighbourCase, TileCounts> casesOf(const Examples& examples, std::uint32_t centre,
                                            const Reading& reading) {
    std::map<NeighbourCase, TileCounts> cases;
    for (const auto& [around, counts] : examples) {
        NeighbourCase seen{reading.asked};
        for (std::size_t side = 0; side < around.size(); ++side) {
            seen.passing |= (reading.passes(around[side]) ? 1U << side : 0) & reading.asked;
        }
        TileCounts& sum = cases[reading.isBlob ? blobCase(seen, reading.passes(centre)) : seen];
        for (const auto& [tile, count] : counts) {
            sum[tile] += count;
        }
    }
    return cases;
}

int totalOf(const TileCounts& counts) {
    int total = 0;
    for (const auto& [tile, count] : counts) {
        total += count;
    }
    return total;
}

/// The bits that it takes to write the rules down, and then which variant each cell has. The
/// shortest description neither ignores a neighbour that matters nor explains mere chance.
double lengthOf(const Examples& examples, std::uint32_t centre, const Reading& reading) {
    constexpr double bitsPerVariant = 4;
    double bits = 0.5 * std::popcount(reading.asked) + (reading.isBlob ? 0 : 8);
    for (const auto& [seen, counts] : casesOf(examples, centre, reading)) {
        const double total = totalOf(counts);
        for (const auto& [tile, count] : counts) {
            bits += bitsPerVariant + count * std::log2(total / count);
        }
    }
    return bits;
}

/// Stops asking for one neighbour after another, while that makes it shorter.
std::pair<double, Reading> trimmedReading(const Examples& examples, std::uint32_t centre,
                                          const Reading& whole) {
    std::pair best(lengthOf(examples, centre, whole), whole);
    for (unsigned asked = ~0U; std::exchange(asked, best.second.asked) != best.second.asked;) {
        for (unsigned side = 1; side <= asked; side <<= 1) {
            Reading fewer = whole;
            fewer.asked = asked & ~side;
            if (const double length = lengthOf(examples, centre, fewer); length < best.first) {
                best = {length, fewer};
            }
        }
    }
    return best;
}

Reading bestReading(const Examples& examples, std::uint32_t centre,
                    const std::vector<CellTest>& tests) {
    std::optional<std::pair<double, Reading>> best;
    for (const CellTest& test : tests) {
        for (const std::uint32_t outside : std::set<std::uint32_t, std::greater<>>{centre, 0}) {
            for (const bool isBlob : {true, false}) {
                const auto tried = trimmedReading(examples, centre, {test, outside, isBlob});
                if (!best || tried.first < best->first - 1e-6) {
                    best = tried;
                }
            }
        }
    }
    return best ? best->second : Reading{};
}

std::vector<TileRule> rulesForValue(const Examples& examples, std::uint32_t centre,
                                    const std::vector<CellTest>& tests, bool isLowest) {
    const Reading reading = bestReading(examples, centre, tests);
    std::vector<TileRule> rules;
    std::pair<int, TileRule> commonest;
    bool hasGaps = false;
    for (const auto& [seen, counts] : casesOf(examples, centre, reading)) {
        TileRule rule = ruleForCase(centre, reading.test, seen);
        rule.outside = reading.outside;
        rule.stops = isLowest;
        for (const auto& [tile, count] : counts) {
            if (tile.empty()) {
                rule.chance =
                    std::max(1.0, std::round(100 - 100.0 * count / totalOf(counts))) / 100;
                hasGaps = true;
            } else {
                rule.variants.push_back({.tiles = {{tile}}, .weight = count});
            }
        }
        if (!rule.variants.empty()) {
            // Among equals, the case with the most neighbours that pass: a terrain's inside.
            commonest =
                totalOf(counts) >= commonest.first ? std::pair(totalOf(counts), rule) : commonest;
            rules.push_back(std::move(rule));
        }
    }
    if (hasGaps || !isLowest || rules.empty()) {
        return shortened(std::move(rules));
    }
    // The commonest tiles go last and ask for nothing, so that they also fill unseen cases.
    TileRule& rest = commonest.second;
    std::erase_if(rules, [&](const TileRule& rule) { return placeSameTiles(rule, rest); });
    rest.pattern = resizedPattern(rest.pattern, 0);
    rules = shortened(std::move(rules));
    rules.push_back(shortened({rest}).front());
    return rules;
}

/// Its own value first, which wins a tie.
std::vector<CellTest> testsFor(std::uint32_t centre, const std::map<std::uint32_t, Examples>& all) {
    constexpr std::size_t mostTests = 8;
    std::vector<CellTest> tests;
    if (centre != 0) {
        tests.push_back({CellTest::Kind::Value, centre});
    }
    for (const auto& [value, examples] : all) {
        if (value != 0 && value != centre && tests.size() < mostTests) {
            tests.push_back({CellTest::Kind::Value, value});
        }
    }
    tests.push_back({CellTest::Kind::AnyValue});
    return tests;
}

} // namespace

std::vector<RuleGroup> learnRules(const Level& level, LayerId source, const Region& cells) {
    const Layer* layer = findLayer(level, source);
    if (!layer || !layer->as<ValueLayer>()) {
        return {};
    }
    const CellGrid& values = layer->as<ValueLayer>()->values;
    const Rect bounds = paintableCells(level, *layer);
    const Region inside = cells.intersected(Region(bounds.intersected(cells.bounds())));
    std::vector<RuleGroup> groups;
    for (const PlacedLayer& placed : placedLayers(level)) {
        const auto* painted = placed.layer->as<TileLayer>();
        if (!painted || !placed.style.visible ||
            placed.grid.cellSize != level.gridOf(*layer).cellSize) {
            continue;
        }
        std::map<std::uint32_t, Examples> all;
        inside.forEachCell([&](Point cell) {
            Surroundings around{};
            std::ranges::transform(sideSteps, around.begin(), [&](Point step) {
                return bounds.contains(cell + step) ? values.at(cell + step) : beyondLevel;
            });
            ++all[values.at(cell)][around][painted->tiles.at(cell)];
        });
        RuleGroup group{.name = placed.layer->name};
        for (const auto& [value, examples] : all) {
            std::ranges::move(rulesForValue(examples, value, testsFor(value, all), groups.empty()),
                              std::back_inserter(group.rules));
        }
        if (!group.rules.empty()) {
            groups.insert(groups.begin(), std::move(group));
        }
    }
    return groups;
}

} // namespace tilestride
