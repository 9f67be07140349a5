#include "tests/support/ruled_project.h"

#include "core/edit/ops/level_ops.h"
#include "core/edit/ops/shared_layer_ops.h"
#include "core/edit/ops/value_ops.h"
#include "core/model/built_in_prefabs.h"

namespace tilestride::test {

RuledProject::RuledProject(int levels, Size size) : project(smallProject()) {
    Level& first = project.levels.editAt(0);
    const LevelId level = first.id;
    first.size = size;
    const ValueLayer kinds{.meanings = {{1, {"rock", {90, 90, 90}}},
                                        {2, {"dirt", {150, 90, 40}, {}, "Soft"}},
                                        {3, {"sand", {220, 200, 90}, {}, "Soft"}}}};
    const Layer valueLayer = makeLayer(ids.next<LayerId>(), "Ground", kinds);
    const Layer tileLayer = makeLayer(ids.next<LayerId>(), "Paint", TileLayer{});
    first.layers = {valueLayer, tileLayer};
    paint = shareLayer(project, level, tileLayer.id, ids);
    rules = addRuleLayer(project, level, valueLayer.id, "Ground tiles", ids);
    ground = project.layerDefinitions.find(rules)->rules.source;
    while (std::ssize(project.levels) < levels) {
        addLevelBeside(project, level, ids);
    }
}

RuleRef RuledProject::add(TileRule rule) {
    const auto& groups = project.layerDefinitions.find(rules)->rules.groups;
    return insertRule(project, {rules, groups.empty() ? 0 : groups[0].id}, std::move(rule), ids);
}

ValueLayer& RuledProject::values(std::size_t level) {
    Level& own = project.levels.editAt(level);
    return *editValues(own, layerDefinedBy(own, ground)->id);
}

TileRule tileRule(std::uint32_t value, int column) {
    TileRule rule = ruleForValue(value);
    rule.variants = {{{{smallTile(column)}}}};
    return rule;
}

TileRule randomRule(Dice& dice) {
    using enum CellTest::Kind;
    TileRule rule{.pattern = resizedPattern({}, dice.oneIn(4) ? dice.between(0, 4) : 1)};
    for (int count = dice.between(1, 3); count > 0; --count) {
        const std::array<CellTest, 4> tests{
            {{Value, 1}, {Value, 2}, {AnyValue}, {Group, 0, "Soft"}}};
        const CellTest& test = dice.pick(tests);
        rule.pattern.at(dice.pointIn(Rect{0, 0, 1, 1}.grown(rule.pattern.radius))) =
            dice.oneIn(3) ? !test : test;
    }
    for (int count = dice.between(1, 3); count > 0; --count) {
        RuleVariant& variant = rule.variants.emplace_back(
            RuleVariant{.weight = dice.between(1, 3), .opaque = dice.oneIn(4)});
        Region(Rect::at({}, dice.oneIn(4) ? Size{2, 3} : Size{1, 1})).forEachCell([&](Point step) {
            variant.tiles.push_back({smallTile(dice.between(0, 7), dice.between(0, 7)), step});
        });
        variant.prefab = dice.oneIn(20) ? builtin::coin : PrefabId{};
    }
    rule.stops = dice.oneIn(2);
    rule.flipX = dice.oneIn(3);
    rule.flipY = dice.oneIn(4);
    rule.outside = dice.oneIn(3) ? std::nullopt : std::optional<std::uint32_t>(dice.between(0, 2));
    rule.readsNeighbours = dice.oneIn(3);
    rule.chance = dice.oneIn(3) ? 0.4 : 1;
    rule.modulo = dice.oneIn(5) ? Point{2, 3} : Point{1, 1};
    rule.checker = static_cast<Checker>(dice.between(0, 2));
    rule.noise = dice.oneIn(5);
    rule.opacity = dice.oneIn(5) ? 0.5 : 1;
    rule.offset = dice.oneIn(6) ? dice.pointIn({-20, -20, 40, 40}) : Point{};
    rule.jitterMost = dice.oneIn(8) ? Point{2, 1} : Point{};
    rule.pivot = {dice.between(0, 2) / 2.0, dice.between(0, 1) * 1.0};
    return rule;
}

const RuleLayer& ruleLayerOf(const Level& level) {
    return *std::ranges::find_if(level.layers, [](const Layer& layer) {
                return layer.as<RuleLayer>();
            })->as<RuleLayer>();
}

Cell topTileAt(const Level& level, Point cell) {
    Cell top;
    for (const Layer& plane : ruleLayerOf(level).planes) {
        if (const auto* layer = plane.as<TileLayer>(); layer && !layer->tiles.at(cell).empty()) {
            top = layer->tiles.at(cell);
        }
    }
    return top;
}

} // namespace tilestride::test
