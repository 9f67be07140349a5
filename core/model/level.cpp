#include "core/model/level.h"

#include "core/base/limits.h"
#include "core/model/cell_blocks.h"

namespace tilestride {
namespace {

enum class Planes { Without, With, Within };

void placeLayers(const Level& level, const std::vector<Layer>& layers, LayerId parent,
                 const LayerStyle& parentStyle, Planes planes, std::vector<PlacedLayer>& placed) {
    for (const Layer& layer : layers) {
        const LayerStyle style = layer.style.within(parentStyle);
        const Grid grid{level.gridOf(layer).cellSize, style.offset, level.lattice};
        placed.push_back({&layer, parent, style, grid, planes == Planes::Within});
        if (const auto* group = layer.as<GroupLayer>()) {
            placeLayers(level, group->layers, layer.id, style, planes, placed);
        } else if (const auto* rules = layer.as<RuleLayer>(); rules && planes == Planes::With) {
            placeLayers(level, rules->planes, layer.id, style, Planes::Within, placed);
        }
    }
}

void visitEntities(const std::vector<PlacedLayer>& layers, const EntityVisitor& visit) {
    for (const PlacedLayer& placed : layers) {
        if (const auto* objects = placed.layer->as<ObjectLayer>()) {
            for (const Entity& entity : objects->entities) {
                visit(entity, placed);
            }
        }
    }
}

/// Gives a const layer for const layers.
template <class Layers, class Predicate>
auto firstLayer(Layers& layers, const Predicate& matches) -> decltype(layers.data()) {
    for (auto& layer : layers) {
        if (matches(layer)) {
            return &layer;
        }
        if (auto* group = layer.template as<GroupLayer>()) {
            if (auto* found = firstLayer(group->layers, matches)) {
                return found;
            }
        }
    }
    return nullptr;
}

auto hasId(LayerId id) {
    return [id](const Layer& layer) { return layer.id == id; };
}

auto holds(EntityId id) {
    return [id](const Layer& layer) {
        const auto* objects = layer.as<ObjectLayer>();
        return objects && objects->entities.contains(id);
    };
}

Rect usedCells(const Layer& layer) {
    if (const auto* tiles = layer.as<TileLayer>()) {
        return tiles->tiles.bounds();
    }
    const auto* values = layer.as<ValueLayer>();
    return values ? values->values.bounds() : Rect{};
}

} // namespace

std::vector<PlacedLayer> placedLayers(const Level& level) {
    std::vector<PlacedLayer> placed;
    placeLayers(level, level.layers, {}, {}, Planes::Without, placed);
    return placed;
}

std::vector<PlacedLayer> drawnLayers(const Level& level) {
    std::vector<PlacedLayer> placed;
    placeLayers(level, level.layers, {}, {}, Planes::With, placed);
    return placed;
}

std::optional<PlacedLayer> placedLayer(const Level& level, LayerId id) {
    for (const PlacedLayer& placed : placedLayers(level)) {
        if (placed.layer->id == id) {
            return placed;
        }
    }
    return std::nullopt;
}

const Layer* findLayer(const Level& level, LayerId id) {
    return firstLayer(level.layers, hasId(id));
}

Layer* editLayer(Level& level, LayerId id) {
    return firstLayer(level.layers, hasId(id));
}

const Layer* layerDefinedBy(const Level& level, LayerId definition) {
    const auto follows = [definition](const Layer& layer) {
        return layer.definition == definition;
    };
    return definition ? firstLayer(level.layers, follows) : nullptr;
}

void editEachLayer(std::vector<Layer>& layers, const std::function<void(Layer&)>& change) {
    for (Layer& layer : layers) {
        change(layer);
        if (auto* group = layer.as<GroupLayer>()) {
            editEachLayer(group->layers, change);
        }
    }
}

const Layer* layerOfEntity(const Level& level, EntityId id) {
    return firstLayer(level.layers, holds(id));
}

const Entity* findEntity(const Level& level, EntityId id) {
    const Layer* layer = layerOfEntity(level, id);
    return layer ? layer->as<ObjectLayer>()->entities.find(id) : nullptr;
}

Entity* editEntity(Level& level, EntityId id) {
    Layer* layer = firstLayer(level.layers, holds(id));
    return layer ? layer->as<ObjectLayer>()->entities.edit(id) : nullptr;
}

void forEachEntity(const Level& level, const EntityVisitor& visit) {
    visitEntities(placedLayers(level), visit);
}

void forEachDrawnEntity(const Level& level, const EntityVisitor& visit) {
    visitEntities(drawnLayers(level), visit);
}

Rect cellBounds(const Level& level) {
    Rect bounds = Rect::at({}, level.size);
    if (level.unbounded) {
        for (const PlacedLayer& placed : placedLayers(level)) {
            if (const Rect used = usedCells(*placed.layer); !used.empty()) {
                bounds = bounds.united(regridded(used, level.gridOf(*placed.layer), level.grid()));
            }
        }
    }
    return bounds;
}

RectF pixelBounds(const Level& level) {
    return level.grid().boundsOf(cellBounds(level));
}

Rect paintableCells(const Level& level, const Layer& layer) {
    if (level.unbounded) {
        return Rect{}.grown(limits::cellCoordinate);
    }
    return regridded(cellBounds(level), level.grid(), level.gridOf(layer));
}

} // namespace tilestride
