#include "core/tools/paint/inks/value_palette.h"

#include "core/base/text.h"
#include "core/edit/ops/board_ops.h"
#include "core/edit/ops/shared_layer_ops.h"
#include "core/edit/ops/value_ops.h"
#include "core/edit/rules/rule_ops.h"
#include "core/scene/modes/ruleset.h"

namespace tilestride {
namespace {

bool holdsPlainValues(const Level& level, const Layer& layer) {
    return layer.as<ValueLayer>() && !(rulesOf(level).hasBoard() && boardLayer(level) == &layer);
}

} // namespace

std::optional<PlacedLayer> currentValueLayer(const Workspace& workspace) {
    const Level* level = workspace.currentLevel();
    auto placed =
        level ? placedLayer(*level, paintedLayerOf(workspace.project(), *level, *workspace.layer))
              : std::nullopt;
    return placed && holdsPlainValues(*level, *placed->layer) ? placed : std::nullopt;
}

const Layer* ValuePalette::offeredLayer() const {
    const Level* level = m_workspace.currentLevel();
    const auto current = level ? placedLayer(*level, *m_workspace.layer) : std::nullopt;
    if (!current) {
        return nullptr;
    }
    if (const auto painted = currentValueLayer(m_workspace)) {
        return painted->layer;
    }
    const LayerId group = current->layer->as<GroupLayer>() ? current->layer->id : current->parent;
    const Layer* inGroup = nullptr;
    const Layer* topmost = nullptr;
    for (const PlacedLayer& placed : placedLayers(*level)) {
        if (holdsPlainValues(*level, *placed.layer)) {
            topmost = placed.layer;
            inGroup = placed.parent == group ? placed.layer : inGroup;
        }
    }
    return inGroup ? inGroup : topmost;
}

std::uint32_t ValuePalette::chosen() const {
    const Layer* offered = offeredLayer();
    if (!offered || offered->as<ValueLayer>()->meanings.empty()) {
        return 0;
    }
    const auto& meanings = offered->as<ValueLayer>()->meanings;
    return meanings.contains(m_wanted) ? m_wanted : meanings.begin()->first;
}

void ValuePalette::choose(std::uint32_t value) {
    if (const Layer* offered = offeredLayer()) {
        m_wanted = value;
        if (!currentValueLayer(m_workspace)) {
            m_workspace.layer.set(offered->id);
        }
        choiceChanged.notify();
    }
}

void ValuePalette::add() {
    if (const Layer* offered = offeredLayer()) {
        std::uint32_t made = 0;
        m_workspace.editLevel(translatable("Add Value"), [&made, id = offered->id](Level& level) {
            made = addValue(*editValues(level, id));
        });
        choose(made);
    }
}

void ValuePalette::removeChosen() {
    if (const std::uint32_t value = chosen(); value != 0) {
        m_workspace.document.edit(translatable("Delete Value"), [&](Project& draft) {
            removeValue(draft, *m_workspace.level, offeredLayer()->id, value);
        });
    }
}

const char* ValuePalette::obstacle(const PlacedLayer& /*placed*/, bool erases) const {
    if (const auto own = placedLayer(*m_workspace.currentLevel(), *m_workspace.layer);
        own && own->style.locked) {
        return translatable("This layer is locked. Unlock it to paint.");
    }
    return erases || chosen() != 0 ? nullptr
                                   : translatable("Add a value in the Values panel to paint with.");
}

void ValuePalette::pickUp(std::uint32_t value) {
    if (value != 0) {
        choose(value);
    }
}

void ValuePalette::paint(Level& level, LayerId layer, const Region& cells) const {
    editValues(level, layer)->values.fill(cells, chosen());
}

std::shared_ptr<ValuePalette> addValuePalette(ToolBox& tools, Workspace& workspace) {
    auto palette = std::make_shared<ValuePalette>(workspace);
    offerValues(tools, workspace, palette,
                {translatable("Paint Values"),
                 translatable(
                     "Paints the value chosen in the Values panel. Right-click picks a value up.")},
                translatable("Drag to erase values. Shift+click erases a line."));
    return palette;
}

} // namespace tilestride
