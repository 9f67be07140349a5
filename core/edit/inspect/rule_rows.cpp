#include "core/edit/inspect/rule_rows.h"

#include "core/edit/inspect/things.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tilestride {
namespace {

constexpr NumberRange shareRange{.least = 0, .most = 1, .step = 0.05};
constexpr NumberRange pixelRange{.least = -limits::tileSide, .most = limits::tileSide};

template <class T>
Things<T> oneOfRules(const Project& project, const T* shown, const RuleRef& ref,
                     T* (*edit)(Project&, const RuleRef&)) {
    return {
        project, {shown}, [ref, edit](Project& draft, const typename Things<T>::Change& change) {
            if (T* thing = edit(draft, ref)) {
                change(draft, *thing);
            }
        }};
}

Row headed(const char* key, const char* label, std::vector<Row> rows) {
    return {.key = key, .label = label, .heading = true, .children = std::move(rows)};
}

Row outsideRow(const Things<TileRule>& things, const ValueLayer& source) {
    std::vector<std::optional<std::uint32_t>> values{std::nullopt, 0};
    Row row{.key = "outside",
            .label = translatable("Outside"),
            .choices = {"no match", valueLabel(source, 0)}};
    for (const auto& [value, meaning] : source.meanings) {
        values.emplace_back(value);
        row.choices.push_back(valueLabel(source, value));
    }
    return things.choice(
        std::move(row),
        [values](const TileRule& rule) {
            return static_cast<std::size_t>(std::ranges::find(values, rule.outside) -
                                            values.begin());
        },
        [values](TileRule& rule, std::size_t index) { rule.outside = values[index]; });
}

Row weightRows(const Things<TileRule>& things) {
    Row heading = headed("weights", translatable("Weights of the variants"), {});
    for (std::size_t index = 0; index < things.all.front()->variants.size(); ++index) {
        heading.children.push_back(things.bound(
            {.key = std::to_string(index + 1), .range = {1, 1e6}},
            [index](const Project&, const TileRule& rule) {
                return index < rule.variants.size()
                           ? std::optional(Value{std::int64_t{rule.variants[index].weight}})
                           : std::nullopt;
            },
            [index](const Project&, TileRule& rule, const Value& value) {
                if (index < rule.variants.size()) {
                    rule.variants[index].weight =
                        static_cast<int>(std::get<std::int64_t>(value.data));
                }
            }));
    }
    return heading;
}

std::vector<Row> rowsOfRule(const Things<TileRule>& things, const ValueLayer& source) {
    const TileRule& shown = *things.all.front();
    std::vector<Row> where{
        things.member({"modulo", translatable("Modulo"), {1, limits::levelSide}},
                      &TileRule::modulo),
        things.member({"phase", translatable("Phase"), pixelRange}, &TileRule::phase),
        things.choice(
            {.key = "checker",
             .label = translatable("Checker"),
             .choices = {"none", "horizontal", "vertical"}},
            [](const TileRule& rule) { return static_cast<std::size_t>(rule.checker); },
            [](TileRule& rule, std::size_t index) { rule.checker = static_cast<Checker>(index); }),
        things.member({"noise", translatable("Noise")}, &TileRule::noise)};
    if (shown.noise) {
        where.push_back(things.member({"noiseScale", translatable("Noise scale"), {0, 100, 0.05}},
                                      &TileRule::noiseScale));
        where.push_back(things.member({"noiseOctaves", translatable("Noise octaves"), {1, 8}},
                                      &TileRule::noiseOctaves));
        where.push_back(
            things.member({"noiseSeed", translatable("Noise seed")}, &TileRule::noiseSeed));
    }
    std::vector<Row> rows{
        things.member({"chance", translatable("Chance"), shareRange}, &TileRule::chance),
        things.member({"flipX", translatable("Mirror across")}, &TileRule::flipX),
        things.member({"flipY", translatable("Mirror down")}, &TileRule::flipY),
        things.member({"stops", translatable("Stop on match")}, &TileRule::stops),
        outsideRow(things, source),
        things.member({"readsNeighbours", translatable("Across levels")},
                      &TileRule::readsNeighbours),
        headed("where", translatable("Where it is tried"), std::move(where)),
        headed("placing", translatable("How tiles are placed"),
               {things.member({"opacity", translatable("Opacity"), shareRange}, &TileRule::opacity),
                things.member({"offset", translatable("Offset"), pixelRange}, &TileRule::offset),
                things.member({"jitterLeast", translatable("Jitter from"), pixelRange},
                              &TileRule::jitterLeast),
                things.member({"jitterMost", translatable("Jitter to"), pixelRange},
                              &TileRule::jitterMost),
                things.member({"pivot", translatable("Pivot"), {0, 1, 0.5}}, &TileRule::pivot)})};
    if (shown.variants.size() > 1) {
        rows.push_back(weightRows(things));
    }
    return rows;
}

Row switchedOnRow(const Project& project, LevelId level, const RuleRef& ref) {
    const auto contentIn = [ref](const Level& own) {
        const Layer* layer = layerDefinedBy(own, ref.definition);
        return layer ? layer->as<RuleLayer>() : nullptr;
    };
    return oneThing(project, &Project::levels, level)
        .bound(
            {"here", translatable("On here")},
            [contentIn, ref](const Project&, const Level& own) {
                return Value{contentIn(own) && contentIn(own)->optionalGroups.contains(ref.group)};
            },
            [contentIn, ref](const Project&, Level& own, const Value& value) {
                if (contentIn(own)) {
                    auto& groups = editLayer(own, layerDefinedBy(own, ref.definition)->id)
                                       ->as<RuleLayer>()
                                       ->optionalGroups;
                    groups.erase(ref.group);
                    if (std::get<bool>(value.data)) {
                        groups.insert(ref.group);
                    }
                }
            });
}

Row biomesRow(const Things<RuleGroup>& things) {
    return things.bound(
        {"biomes", translatable("Biomes")},
        [](const Project&, const RuleGroup& group) {
            return Value{fmt::format("{}", fmt::join(group.biomes, ", "))};
        },
        [](const Project&, RuleGroup& group, const Value& value) {
            group.biomes.clear();
            for (const std::string_view name : split(std::get<std::string>(value.data), ',')) {
                if (!trimmed(name).empty()) {
                    group.biomes.emplace_back(trimmed(name));
                }
            }
        });
}

/// Chooses among the shared layers that hold `Content`.
template <class Content>
Row definitionRow(const Things<LayerDefinition>& things, Row row, LayerId TileRules::* member) {
    std::vector<LayerId> ids(row.choices.size());
    for (const LayerDefinition& other : things.project.layerDefinitions) {
        if (other.as<Content>()) {
            ids.push_back(other.id);
            row.choices.push_back(uniqueName(other.name, [&](const std::string& name) {
                return std::ranges::count(row.choices, name) > 0;
            }));
        }
    }
    return things.choice(
        std::move(row),
        [ids, member](const LayerDefinition& own) {
            return static_cast<std::size_t>(std::ranges::find(ids, own.rules.*member) -
                                            ids.begin());
        },
        [ids, member](LayerDefinition& own, std::size_t index) { own.rules.*member = ids[index]; });
}

} // namespace

std::vector<Row> ruleRows(const Project& project, LevelId level, const RuleRef& ref) {
    if (const TileRule* rule = findRule(project, ref)) {
        return rowsOfRule(oneOfRules(project, rule, ref, editRule),
                          sourceValuesOf(project, ref.definition));
    }
    const RuleGroup* group = findGroup(project, ref);
    if (!group) {
        return {};
    }
    const auto things = oneOfRules(project, group, ref, editGroup);
    std::vector<Row> rows{
        things.member(nameRow(), &RuleGroup::name),
        things.member({"optional", translatable("Optional")}, &RuleGroup::optional)};
    if (group->optional && project.levels.contains(level)) {
        rows.push_back(switchedOnRow(project, level, ref));
    }
    rows.push_back(biomesRow(things));
    if (group->biomes.size() > 1) {
        rows.push_back(things.member({"needsAllBiomes", translatable("Needs all")},
                                     &RuleGroup::needsAllBiomes));
    }
    return rows;
}

std::vector<Row> ruleLayerRows(const Project& project, LayerId definition) {
    if (!project.layerDefinitions.contains(definition)) {
        return {};
    }
    const auto things = oneThing<LayerDefinition>(project, &Project::layerDefinitions, definition);
    return {
        definitionRow<ValueLayer>(things, {"source", translatable("Values")}, &TileRules::source),
        definitionRow<TileLayer>(
            things, {.key = "hiddenBy", .label = translatable("Not under"), .choices = {"none"}},
            &TileRules::hiddenBy),
        things.member({"biomeField", translatable("Biome field")},
                      [](auto& own) -> auto& { return own.rules.biomeField; }),
        things.member({"tilePivot", translatable("Tile pivot"), {0, 1, 0.5}},
                      [](auto& own) -> auto& { return own.rules.tilePivot; })};
}

std::string valueLabel(const ValueLayer& layer, std::uint32_t value) {
    const auto meaning = layer.meanings.find(value);
    const bool isNamed = meaning != layer.meanings.end() && !meaning->second.name.empty();
    return value == 0 ? "empty"
                      : std::to_string(value) + (isNamed ? ' ' + meaning->second.name : "");
}

ValueLayer sourceValuesOf(const Project& project, LayerId definition) {
    const LayerDefinition* own = project.layerDefinitions.find(definition);
    const LayerDefinition* source =
        own ? project.layerDefinitions.find(own->rules.source) : nullptr;
    return source && source->as<ValueLayer>() ? *source->as<ValueLayer>() : ValueLayer{};
}

} // namespace tilestride
