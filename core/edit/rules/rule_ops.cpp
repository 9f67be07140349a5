#include "core/edit/rules/rule_ops.h"

#include "core/edit/ops/shared_layer_ops.h"
#include "core/rules/tile_bands.h"

#include <ranges>

namespace tilestride {
namespace {

template <class Items>
auto* withId(Items& items, std::optional<int> id) {
    const auto found =
        std::ranges::find_if(items, [id](const auto& item) { return item.id == id; });
    return found != items.end() ? &*found : nullptr;
}

/// Random, so that two branches do not hand out the same one.
int freeRuleId(const TileRules& rules, IdSource& ids) {
    while (true) {
        const int id = static_cast<int>(ids.next<LayerId>().value % 999'999) + 1;
        if (std::ranges::none_of(rules.groups, [id](const RuleGroup& group) {
                return group.id == id || withId(group.rules, id);
            })) {
            return id;
        }
    }
}

template <class Item>
std::size_t indexOfId(const std::vector<Item>& items, std::optional<int> id) {
    const Item* found = withId(items, id);
    return found ? static_cast<std::size_t>(found - items.data()) : 0;
}

template <class Item>
void moveItem(std::vector<Item>& from, std::size_t own, std::vector<Item>& to, std::size_t index) {
    Item item = std::move(from[own]);
    from.erase(from.begin() + static_cast<std::ptrdiff_t>(own));
    index -= &from == &to && own < index ? 1 : 0;
    to.insert(to.begin() + static_cast<std::ptrdiff_t>(std::min(index, to.size())),
              std::move(item));
}

std::optional<int> topRuleAt(const RuleSite& site, Vec2 point) {
    const PlacedTiles& placed = site.content.placed;
    const TileBands bands(site, placed);
    const Grid grid = site.level.gridOf(site.layer);
    std::optional<std::pair<int, int>> top;
    Region(Rect::at(grid.cellAt(point), {1, 1}).grown(std::max(2, bands.reach())))
        .forEachCell([&](Point cell) {
            const Vec2 within = point - grid.boundsOf(cell).origin();
            for (const CellGrid& depth : placed.depths) {
                const std::uint32_t word = depth.at(cell);
                if (word != 0 && bands.entryOf(word).pixels.contains(
                                     Point{floorToInt(within.x), floorToInt(within.y)})) {
                    top = std::max(top, std::optional(std::pair(bands.entryOf(word).order,
                                                                placed.palette()[word - 1].rule)));
                }
            }
        });
    return top ? std::optional(top->second) : std::nullopt;
}

} // namespace

const Layer* ruleLayerFor(const Project& project, const Level& level, LayerId layer) {
    const Layer* own = findLayer(level, layer);
    if (!own || !project.layerDefinitions.contains(own->definition)) {
        return nullptr;
    }
    const Layer* reader = own;
    for (const LayerDefinition& definition : project.layerDefinitions) {
        const Layer* other = definition.rules.source == own->definition
                                 ? layerDefinedBy(level, definition.id)
                                 : nullptr;
        // In LDtk the two are one layer, which is why they have one name.
        if (other && (reader == own || !own->name.starts_with(reader->name))) {
            reader = other;
        }
    }
    return reader->as<RuleLayer>() ? reader : nullptr;
}

LayerId paintedLayerOf(const Project& project, const Level& level, LayerId layer) {
    const Layer* own = findLayer(level, layer);
    const LayerDefinition* definition =
        own && own->as<RuleLayer>() ? project.layerDefinitions.find(own->definition) : nullptr;
    const Layer* source = definition ? layerDefinedBy(level, definition->rules.source) : nullptr;
    return source && source->as<ValueLayer>() ? source->id : layer;
}

const RuleGroup* findGroup(const Project& project, const RuleRef& ref) {
    const LayerDefinition* definition = project.layerDefinitions.find(ref.definition);
    return definition ? withId(definition->rules.groups, ref.group) : nullptr;
}

const TileRule* findRule(const Project& project, const RuleRef& ref) {
    const RuleGroup* group = findGroup(project, ref);
    return group ? withId(group->rules, ref.rule) : nullptr;
}

RuleGroup* editGroup(Project& project, const RuleRef& ref) {
    LayerDefinition* definition = project.layerDefinitions.edit(ref.definition);
    return definition ? withId(definition->rules.groups, ref.group) : nullptr;
}

TileRule* editRule(Project& project, const RuleRef& ref) {
    RuleGroup* group = editGroup(project, ref);
    return group ? withId(group->rules, ref.rule) : nullptr;
}

std::optional<RuleRef> ruleAt(const Project& project, const Level& level, Vec2 point,
                              LayerId first) {
    std::vector<PlacedLayer> layers = placedLayers(level);
    std::ranges::stable_partition(
        layers, [first](const PlacedLayer& placed) { return placed.layer->definition != first; });
    for (const PlacedLayer& placed : layers | std::views::reverse) {
        if (!placed.layer->as<RuleLayer>() || !placed.style.visible) {
            continue;
        }
        const RuleSite site(project, level, *placed.layer);
        const std::optional<int> rule = topRuleAt(site, point - placed.style.offset);
        for (const RuleGroup& group : site.rules.groups) {
            if (withId(group.rules, rule)) {
                return RuleRef{placed.layer->definition, group.id, rule};
            }
        }
    }
    return std::nullopt;
}

RuleRef insertGroup(Project& project, const RuleRef& place, RuleGroup group, IdSource& ids) {
    LayerDefinition* definition = project.layerDefinitions.edit(place.definition);
    if (!definition) {
        return {};
    }
    auto& groups = definition->rules.groups;
    const auto index = static_cast<std::ptrdiff_t>(indexOfId(groups, place.group));
    RuleGroup& added = *groups.insert(groups.begin() + index, std::move(group));
    added.id = freeRuleId(definition->rules, ids);
    for (TileRule& rule : added.rules) {
        rule.id = freeRuleId(definition->rules, ids);
    }
    return {place.definition, added.id};
}

RuleRef insertRule(Project& project, const RuleRef& place, TileRule rule, IdSource& ids) {
    RuleRef added =
        findGroup(project, place) ? place : insertGroup(project, place, {.name = "Rules"}, ids);
    if (RuleGroup* group = editGroup(project, added)) {
        added.rule = rule.id =
            freeRuleId(project.layerDefinitions.find(place.definition)->rules, ids);
        const auto index = static_cast<std::ptrdiff_t>(indexOfId(group->rules, place.rule));
        group->rules.insert(group->rules.begin() + index, std::move(rule));
    }
    return added;
}

void removeRuleOrGroup(Project& project, const RuleRef& ref) {
    if (RuleGroup* group = editGroup(project, ref); group && ref.rule) {
        std::erase_if(group->rules, [&](const TileRule& rule) { return rule.id == ref.rule; });
    } else if (group) {
        std::erase_if(project.layerDefinitions.edit(ref.definition)->rules.groups,
                      [&](const RuleGroup& each) { return each.id == ref.group; });
    }
}

RuleRef moveRuleOrGroup(Project& project, const RuleRef& ref, int group, std::size_t index) {
    RuleGroup* from = editGroup(project, ref);
    if (from && !ref.rule) {
        auto& groups = project.layerDefinitions.edit(ref.definition)->rules.groups;
        moveItem(groups, indexOfId(groups, ref.group), groups, index);
    } else if (RuleGroup* to = editGroup(project, {ref.definition, group});
               from && to && findRule(project, ref)) {
        moveItem(from->rules, indexOfId(from->rules, ref.rule), to->rules, index);
        return {ref.definition, group, ref.rule};
    }
    return ref;
}

RuleRef stepRuleOrGroup(Project& project, const RuleRef& ref, int step) {
    const RuleGroup* group = findGroup(project, ref);
    if (!group) {
        return ref;
    }
    const auto& groups = project.layerDefinitions.find(ref.definition)->rules.groups;
    const std::size_t row = indexOfId(groups, ref.group);
    const std::size_t own = ref.rule ? indexOfId(group->rules, ref.rule) : row;
    if (step < 0 ? own > 0 : own + 1 < (ref.rule ? group->rules.size() : groups.size())) {
        return moveRuleOrGroup(project, ref, ref.group, step < 0 ? own - 1 : own + 2);
    }
    if (const std::size_t next = row + static_cast<std::size_t>(step);
        ref.rule && next < groups.size()) {
        return moveRuleOrGroup(project, ref, groups[next].id,
                               step < 0 ? groups[next].rules.size() : 0);
    }
    return ref;
}

TileRule ruleForValue(std::uint32_t value) {
    TileRule rule{.outside = value};
    rule.pattern.at({}) = {
        value == 0 ? CellTest::Kind::AnyValue : CellTest::Kind::Value, value, {}, value == 0};
    return rule;
}

RulePattern resizedPattern(const RulePattern& pattern, int radius) {
    RulePattern resized{std::clamp(radius, 0, RulePattern::mostRadius), {}};
    resized.tests.resize(static_cast<std::size_t>(resized.side()) * resized.side());
    const Rect shared = Rect{0, 0, 1, 1}.grown(std::min(resized.radius, pattern.radius));
    Region(shared).forEachCell([&](Point step) { resized.at(step) = pattern.at(step); });
    return resized;
}

RuleVariant variantOfStamp(const Stamp& stamp) {
    constexpr int mostSide = CellGrid::chunkSide;
    RuleVariant variant;
    for (const StampLayer& layer : stamp.layers) {
        layer.tiles.forEach([&](Point step, const Cell& cell) {
            if (step.x < mostSide && step.y < mostSide) {
                variant.tiles.push_back({cell, step});
            }
        });
    }
    return variant;
}

std::vector<RuleVariant> variantsOfTiles(const Stamp& stamp) {
    std::vector<RuleVariant> variants;
    for (const RuleTile& tile : variantOfStamp(stamp).tiles) {
        variants.push_back({{{tile.cell}}});
    }
    return variants;
}

RuleRef addGroupsFor(Project& project, LevelId level, LayerId layer, std::vector<RuleGroup> groups,
                     IdSource& ids) {
    const Level* found = project.levels.find(level);
    const Layer* ruled = found ? ruleLayerFor(project, *found, layer) : nullptr;
    const Layer* values = found ? findLayer(*found, layer) : nullptr;
    RuleRef top{ruled ? ruled->definition : LayerId{}};
    if (!ruled && values) {
        top.definition = addRuleLayer(project, level, layer, values->name + " tiles", ids);
        const LayerDefinition* made = project.layerDefinitions.find(top.definition);
        const LayerId source = made ? made->rules.source : LayerId{};
        for (std::size_t index = 0; source && index < project.levels.size(); ++index) {
            project.layerDefinitions.edit(source)->style.visible = false;
            if (const Layer* own = layerDefinedBy(project.levels[index], source)) {
                const LayerId id = own->id;
                editLayer(project.levels.editAt(index), id)->style.visible = false;
            }
        }
    }
    for (RuleGroup& group : groups | std::views::reverse) {
        top = insertGroup(project, top, std::move(group), ids);
    }
    return top;
}

} // namespace tilestride
