#include "core/edit/rules/rule_editor.h"

#include "core/base/text.h"
#include "core/edit/ops/layer_ops.h"
#include "core/edit/ops/shared_layer_ops.h"
#include "core/edit/ops/value_ops.h"
#include "core/edit/rules/learn_rules.h"
#include "core/edit/rules/terrain_to_rules.h"
#include "core/scene/modes/ruleset.h"

namespace tilestride {
namespace {

std::uint32_t valueForTerrain(ValueLayer& layer, const Terrain& terrain) {
    for (const auto& [value, meaning] : layer.meanings) {
        if (equalsIgnoringCase(meaning.name, terrain.name)) {
            return value;
        }
    }
    const bool hasBlank = layer.meanings.size() == 1 && layer.meanings.begin()->second.name.empty();
    const std::uint32_t value = hasBlank ? layer.meanings.begin()->first : addValue(layer);
    layer.meanings[value].name = terrain.name;
    return value;
}

} // namespace

RuleEditor::RuleEditor(Workspace& workspace) : m_workspace(workspace) {
    m_connections = {workspace.layer.changed.connect([this] { follow(); }),
                     workspace.document.changed.connect([this](const ChangeSet&) { follow(); })};
    follow();
}

const LayerDefinition* RuleEditor::definition() const {
    const Level* level = m_workspace.currentLevel();
    const Layer* layer =
        level ? ruleLayerFor(m_workspace.project(), *level, *m_workspace.layer) : nullptr;
    return layer ? m_workspace.project().layerDefinitions.find(layer->definition) : nullptr;
}

LayerId RuleEditor::valueLayer() const {
    const Level* level = m_workspace.currentLevel();
    if (!level || rulesOf(*level).hasBoard()) {
        return {};
    }
    LayerId found = paintedLayerOf(m_workspace.project(), *level, *m_workspace.layer);
    if (findValues(*level, found)) {
        return found;
    }
    found = {};
    for (const PlacedLayer& placed : placedLayers(*level)) {
        found = placed.layer->as<ValueLayer>() ? placed.layer->id : found;
    }
    return found;
}

void RuleEditor::goTo(const RuleRef& ref) {
    const Level* level = m_workspace.currentLevel();
    if (const Layer* layer = level ? layerDefinedBy(*level, ref.definition) : nullptr) {
        m_workspace.layer.set(layer->id);
        chosen.set(ref);
        follow();
    }
}

void RuleEditor::addLayer(const std::string& valuesName) {
    editAndChoose(translatable("Add Rule Layer"), [&](Project& draft) {
        const LayerId values = ensureValueLayer(draft, valuesName);
        const std::string name = findLayer(*draft.levels.find(*m_workspace.level), values)->name;
        return RuleRef{addRuleLayer(draft, *m_workspace.level, values, name + " tiles",
                                    m_workspace.document.ids())};
    });
}

void RuleEditor::addRule(std::uint32_t value) {
    TileRule rule = ruleForValue(value);
    rule.variants = variantsOfTiles(*m_workspace.stamp);
    insert(translatable("Add Rule"), rule);
}

void RuleEditor::addGroup(const std::string& name) {
    insert(translatable("Add Rule Group"), RuleGroup{.name = name});
}

void RuleEditor::addTerrain(const TerrainRef& terrain, const std::string& valuesName) {
    const Terrain* named = findTerrain(m_workspace.project(), terrain);
    if (!named) {
        return;
    }
    editAndChoose(translatable("Make Rules from Terrain"), [&](Project& draft) {
        const LayerId values = ensureValueLayer(draft, valuesName);
        Level& level = *draft.levels.edit(*m_workspace.level);
        const std::uint32_t value = valueForTerrain(*editValues(level, values), *named);
        const LayerId target = definition() ? *m_workspace.layer : values;
        return addGroupsFor(draft, level.id, target, {rulesOfTerrain(draft, terrain, value)},
                            m_workspace.document.ids());
    });
}

std::size_t RuleEditor::learn() {
    const Level* level = m_workspace.currentLevel();
    const std::vector<RuleGroup> groups =
        level ? learnRules(*level, valueLayer(), *m_workspace.selectedCells)
              : std::vector<RuleGroup>();
    std::size_t count = 0;
    for (const RuleGroup& each : groups) {
        count += each.rules.size();
    }
    if (count > 0) {
        editAndChoose(translatable("Learn Rules"), [&](Project& draft) {
            const LayerId target = definition() ? *m_workspace.layer : valueLayer();
            return addGroupsFor(draft, *m_workspace.level, target, groups,
                                m_workspace.document.ids());
        });
    }
    return count;
}

void RuleEditor::edit(const char* label, const std::function<void(TileRule&)>& change) {
    m_workspace.document.edit(label, [&](Project& draft) {
        if (TileRule* own = editRule(draft, *chosen)) {
            change(*own);
        }
    });
}

void RuleEditor::toggleTest(Point step, const CellTest& test) {
    edit(translatable("Change Pattern"), [&](TileRule& own) {
        if (std::max(std::abs(step.x), std::abs(step.y)) <= own.pattern.radius) {
            own.pattern.at(step) = own.pattern.at(step) == test ? CellTest{} : test;
        }
    });
}

void RuleEditor::setActive(const RuleRef& ref, bool active) {
    m_workspace.document.edit(active ? translatable("Switch Rules On")
                                     : translatable("Switch Rules Off"),
                              [&](Project& draft) {
                                  if (TileRule* own = editRule(draft, ref)) {
                                      own->active = active;
                                  } else if (RuleGroup* all = editGroup(draft, ref)) {
                                      all->active = active;
                                  }
                              });
}

void RuleEditor::move(int group, std::size_t index) {
    editAndChoose(translatable("Move Rules"),
                  [&](Project& draft) { return moveRuleOrGroup(draft, *chosen, group, index); });
}

void RuleEditor::step(int by) {
    editAndChoose(translatable("Move Rules"),
                  [&](Project& draft) { return stepRuleOrGroup(draft, *chosen, by); });
}

void RuleEditor::remove() {
    m_workspace.document.edit(translatable("Delete Rules"),
                              [&](Project& draft) { removeRuleOrGroup(draft, *chosen); });
}

void RuleEditor::duplicate() {
    insert(translatable("Duplicate Rules"), copyOfChosen());
}

void RuleEditor::copy() {
    m_copied = group() ? copyOfChosen() : m_copied;
}

void RuleEditor::paste() {
    insert(translatable("Paste Rules"), m_copied);
}

RuleEditor::Copy RuleEditor::copyOfChosen() const {
    return rule() ? Copy(*rule()) : group() ? Copy(*group()) : Copy();
}

void RuleEditor::insert(const char* label, const Copy& copy) {
    IdSource& ids = m_workspace.document.ids();
    if (const auto* one = std::get_if<TileRule>(&copy)) {
        editAndChoose(label, [&](Project& draft) { return insertRule(draft, *chosen, *one, ids); });
    } else if (const auto* all = std::get_if<RuleGroup>(&copy)) {
        editAndChoose(label,
                      [&](Project& draft) { return insertGroup(draft, *chosen, *all, ids); });
    }
}

void RuleEditor::editAndChoose(const char* label, const std::function<RuleRef(Project&)>& change) {
    const Level* level = m_workspace.currentLevel();
    if (!level || rulesOf(*level).hasBoard()) {
        return;
    }
    RuleRef made;
    m_workspace.document.edit(label, [&](Project& draft) { made = change(draft); });
    if (made.definition == chosen->definition) {
        chosen.set(made);
        follow();
    } else {
        goTo(made);
    }
}

LayerId RuleEditor::ensureValueLayer(Project& draft, const std::string& name) const {
    if (const LayerId found = valueLayer()) {
        return found;
    }
    ValueLayer values;
    addValue(values);
    const auto id = m_workspace.document.ids().next<LayerId>();
    tilestride::addLayer(*draft.levels.edit(*m_workspace.level),
                         makeLayer(id, name, std::move(values)), *m_workspace.layer);
    return id;
}

void RuleEditor::follow() {
    const LayerDefinition* own = definition();
    RuleRef ref =
        own && own->id == chosen->definition ? *chosen : RuleRef{own ? own->id : LayerId{}};
    if (own && !own->rules.groups.empty() && !findGroup(m_workspace.project(), ref)) {
        const RuleGroup& first = own->rules.groups.front();
        ref = {own->id, first.id,
               first.rules.empty() ? std::nullopt : std::optional(first.rules.front().id)};
    } else if (!findRule(m_workspace.project(), ref)) {
        ref.rule.reset();
    }
    chosen.set(ref);
}

} // namespace tilestride
