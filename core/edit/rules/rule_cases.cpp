#include "core/edit/rules/rule_cases.h"

#include "core/edit/rules/rule_ops.h"
#include "core/edit/terrain/terrain_ref.h"

#include <numeric>

namespace tilestride {
namespace {

/// The one test in which they differ, if it is only by being negated.
std::optional<std::size_t> opposedTest(const RulePattern& a, const RulePattern& b) {
    const auto [first, second] = std::ranges::mismatch(a.tests, b.tests);
    if (first == a.tests.end() || *first != !*second ||
        !std::equal(first + 1, a.tests.end(), second + 1)) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(first - a.tests.begin());
}

TileRule mirroredRule(TileRule rule, bool across) {
    const RulePattern pattern = rule.pattern;
    for (std::size_t index = 0; index < pattern.tests.size(); ++index) {
        const auto [x, y] = pattern.stepOf(index);
        rule.pattern.tests[index] = pattern.at(across ? Point{-x, y} : Point{x, -y});
    }
    for (RuleVariant& variant : rule.variants) {
        Flips& flips = variant.tiles.front().cell.flips;
        flips = across ? flips.mirroredX() : flips.mirroredY();
    }
    std::ranges::sort(rule.variants);
    return rule;
}

/// Drops each rule that `absorb(kept, other)` has made part of another.
void absorbAll(std::vector<TileRule>& rules,
               const std::function<bool(TileRule&, const TileRule&)>& absorb) {
    for (std::size_t before = 0; std::exchange(before, rules.size()) != rules.size();) {
        for (std::size_t kept = 0; kept < rules.size(); ++kept) {
            for (std::size_t other = rules.size() - 1; other > kept; --other) {
                if (absorb(rules[kept], rules[other])) {
                    rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(other));
                }
            }
        }
    }
}

} // namespace

NeighbourCase blobCase(NeighbourCase all, bool centrePasses) {
    const unsigned unlike =
        (centrePasses ? ~all.passing : all.passing) & all.asked & edgeNeighbours;
    const unsigned asked = all.asked & ~(unlike << 1 | unlike >> 1 | unlike << 7);
    return {asked, all.passing & asked};
}

TileRule ruleForCase(std::uint32_t centre, const CellTest& test, NeighbourCase neighbours) {
    TileRule rule = ruleForValue(centre);
    for (std::size_t side = 0; side < sideSteps.size(); ++side) {
        if ((neighbours.asked >> side & 1) != 0) {
            rule.pattern.at(sideSteps[side]) = (neighbours.passing >> side & 1) != 0 ? test : !test;
        }
    }
    return rule;
}

bool placeSameTiles(const TileRule& a, const TileRule& b) {
    return a.chance == b.chance && a.flipX == b.flipX && a.flipY == b.flipY &&
           std::ranges::equal(a.variants, b.variants, {}, &RuleVariant::tiles, &RuleVariant::tiles);
}

std::vector<TileRule> shortened(std::vector<TileRule> rules) {
    for (TileRule& rule : rules) {
        std::ranges::sort(rule.variants);
    }
    // Corners first, since cases that differ in an edge seldom ask for the same corners.
    for (const bool edgesToo : {false, true}) {
        absorbAll(rules, [edgesToo](TileRule& kept, const TileRule& other) {
            const auto test = opposedTest(kept.pattern, other.pattern);
            if (!test || (!edgesToo && *test % 2 == 1) || !placeSameTiles(kept, other)) {
                return false;
            }
            kept.pattern.tests[*test] = {};
            for (std::size_t index = 0; index < kept.variants.size(); ++index) {
                kept.variants[index].weight += other.variants[index].weight;
            }
            return true;
        });
    }
    for (const bool across : {true, false}) {
        absorbAll(rules, [across](TileRule& kept, const TileRule& other) {
            const TileRule mirrored = mirroredRule(kept, across);
            const bool isMirror =
                mirrored.pattern == other.pattern && placeSameTiles(mirrored, other);
            (across ? kept.flipX : kept.flipY) |= isMirror;
            return isMirror;
        });
    }
    for (TileRule& rule : rules) {
        constexpr int mostWeight = 1000;
        int divisor = 0;
        int largest = 0;
        for (const RuleVariant& variant : rule.variants) {
            divisor = std::gcd(divisor, variant.weight);
            largest = std::max(largest, variant.weight);
        }
        for (RuleVariant& variant : rule.variants) {
            variant.weight =
                std::max(1, variant.weight / std::max({1, divisor, largest / mostWeight}));
        }
    }
    return rules;
}

} // namespace tilestride
