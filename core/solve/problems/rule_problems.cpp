#include "core/base/text.h"
#include "core/edit/inspect/rule_rows.h"
#include "core/solve/problems/validators.h"

namespace tilestride {
namespace {

/// `translatable`, with the layer as `%1`, the group as `%2` and the rule's number as `%3`.
const char* faultOf(const Project& project, const TileRule& rule, const ValueLayer& source) {
    const auto isMissing = [&](const CellTest& test) {
        const auto isInGroup = [&](const auto& entry) { return entry.second.group == test.group; };
        return test.kind == CellTest::Kind::Value
                   ? !source.meanings.contains(test.value)
                   : test.kind == CellTest::Kind::Group && !test.group.empty() &&
                         std::ranges::none_of(source.meanings, isInGroup);
    };
    if (std::ranges::any_of(rule.pattern.tests, isMissing) ||
        (rule.outside.value_or(0) != 0 && !source.meanings.contains(rule.outside.value_or(0)))) {
        return translatable(R"(Rule %3 of "%2" in layer "%1" names a value that is missing)");
    }
    for (const RuleVariant& variant : rule.variants) {
        if (std::ranges::any_of(variant.tiles, [&](const RuleTile& tile) {
                return isMissingTile(project, tile.cell.tile);
            })) {
            return translatable(R"(Rule %3 of "%2" in layer "%1" places a tile that is missing)");
        }
        if (variant.prefab && !project.prefabs.contains(variant.prefab)) {
            return translatable(R"(Rule %3 of "%2" in layer "%1" places a prefab that is missing)");
        }
    }
    return nullptr;
}

/// The layer in the first level that has it.
ProblemPlace placeOfRules(const Project& project, LayerId definition) {
    for (const Level& level : project.levels) {
        if (const Layer* layer = layerDefinedBy(level, definition)) {
            return {level.id, layer->id};
        }
    }
    return {};
}

} // namespace

void checkRules(const Project& project, Findings& findings) {
    for (const LayerDefinition& layer : project.layerDefinitions) {
        if (!layer.rules.groups.empty() && !project.layerDefinitions.contains(layer.rules.source)) {
            findings.add({Severity::Warning,
                          "rules-without-values",
                          {translatable(R"(The rules of layer "%1" have no value layer to read)"),
                           {layer.name}},
                          placeOfRules(project, layer.id)});
            continue;
        }
        const ValueLayer source = sourceValuesOf(project, layer.id);
        for (const RuleGroup& group : layer.rules.groups) {
            for (std::size_t index = 0; index < group.rules.size(); ++index) {
                if (const char* fault = faultOf(project, group.rules[index], source)) {
                    const RuleRef ref{layer.id, group.id, group.rules[index].id};
                    findings.add({Severity::Warning,
                                  "broken-rule",
                                  {fault, {layer.name, group.name, std::to_string(index + 1)}},
                                  placeOfRules(project, layer.id),
                                  Fix{translatable("Delete Rule"),
                                      [ref](Project& draft) { removeRuleOrGroup(draft, ref); }}});
                }
            }
        }
    }
}

} // namespace tilestride
