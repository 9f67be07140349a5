#include "core/edit/ops/layer_ops.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/ops/renew_ids.h"

namespace tilestride {
namespace {

const std::vector<Layer>& layersIn(const Level& level, LayerId parent) {
    return parent ? findLayer(level, parent)->as<GroupLayer>()->layers : level.layers;
}

std::vector<Layer>& layersIn(Level& level, LayerId parent) {
    return parent ? editLayer(level, parent)->as<GroupLayer>()->layers : level.layers;
}

void insertLayer(Level& level, LayerSlot slot, Layer layer) {
    auto& siblings = layersIn(level, slot.parent);
    const auto index = static_cast<std::ptrdiff_t>(std::min(slot.index, siblings.size()));
    siblings.insert(siblings.begin() + index, std::move(layer));
}

int depthOfLayer(const Level& level, LayerId id) {
    const auto slot = slotOfLayer(level, id);
    return slot ? 1 + depthOfLayer(level, slot->parent) : 0;
}

int heightOfLayer(const Layer& layer) {
    int below = 0;
    if (const auto* group = layer.as<GroupLayer>()) {
        for (const Layer& child : group->layers) {
            below = std::max(below, heightOfLayer(child));
        }
    }
    return below + 1;
}

} // namespace

std::optional<LayerSlot> slotOfLayer(const Level& level, LayerId id) {
    const auto placed = placedLayer(level, id);
    if (!placed) {
        return std::nullopt;
    }
    const Layer* first = layersIn(level, placed->parent).data();
    return LayerSlot{placed->parent, static_cast<std::size_t>(placed->layer - first)};
}

bool isWithinLayer(const Level& level, LayerId id, LayerId group) {
    const auto placed = placedLayer(level, id);
    return placed && (id == group || isWithinLayer(level, placed->parent, group));
}

void addLayer(Level& level, Layer layer, LayerId neighbour) {
    const auto existing = placedLayers(level);
    layer.name = uniqueName(layer.name, [&](const std::string& name) {
        return std::ranges::any_of(existing,
                                   [&](auto& other) { return other.layer->name == name; });
    });
    const auto slot = slotOfLayer(level, neighbour);
    insertLayer(
        level, slot ? LayerSlot{slot->parent, slot->index + 1} : LayerSlot{{}, level.layers.size()},
        std::move(layer));
}

void removeLayer(Level& level, LayerId id) {
    if (const auto slot = slotOfLayer(level, id)) {
        std::erase_if(layersIn(level, slot->parent),
                      [id](const Layer& layer) { return layer.id == id; });
    }
}

LayerId duplicateLayer(Level& level, LayerId id, IdSource& ids) {
    const Layer* original = findLayer(level, id);
    if (!original) {
        return {};
    }
    std::vector copy{*original};
    makeOwn(copy.front());
    renewIds(copy, ids);
    addLayer(level, copy.front(), id);
    return copy.front().id;
}

void moveLayer(Level& level, LayerId id, LayerSlot to) {
    const auto from = slotOfLayer(level, id);
    const Layer* group = findLayer(level, to.parent);
    const bool isPlace = !to.parent || (group && group->as<GroupLayer>());
    if (!from || !isPlace || isWithinLayer(level, to.parent, id)) {
        return;
    }
    Layer layer = *findLayer(level, id);
    if (depthOfLayer(level, to.parent) + heightOfLayer(layer) > limits::nesting) {
        return;
    }
    removeLayer(level, id);
    if (from->parent == to.parent && from->index < to.index) {
        --to.index;
    }
    insertLayer(level, to, std::move(layer));
}

std::optional<LayerSlot> slotAfterStep(const Level& level, LayerId id, int step) {
    const auto slot = slotOfLayer(level, id);
    if (!slot) {
        return std::nullopt;
    }
    const bool up = step > 0;
    if (up ? slot->index + 1 < layersIn(level, slot->parent).size() : slot->index > 0) {
        return LayerSlot{slot->parent, up ? slot->index + 2 : slot->index - 1};
    }
    auto outside = slotOfLayer(level, slot->parent);
    if (outside && up) {
        ++outside->index;
    }
    return outside;
}

} // namespace tilestride
