#pragma once

#include "core/model/level.h"

#include <algorithm>
#include <unordered_map>

namespace tilestride {

using LayersById = std::unordered_map<LayerId, PlacedLayer>;

/// For work that looks up many layers, since `findLayer` searches them all each time.
inline LayersById layersById(const std::vector<PlacedLayer>& all) {
    LayersById layers;
    for (const PlacedLayer& placed : all) {
        layers.emplace(placed.layer->id, placed);
    }
    return layers;
}
inline LayersById layersById(const Level& level) {
    return layersById(placedLayers(level));
}

/// Whether the same layers lie in the same groups and order, whatever they hold.
inline bool haveSameLayerTree(const std::vector<PlacedLayer>& a,
                              const std::vector<PlacedLayer>& b) {
    const auto place = [](const PlacedLayer& p) { return std::pair(p.layer->id, p.parent); };
    return std::ranges::equal(a, b, {}, place, place);
}
inline bool haveSameLayerTree(const Level& a, const Level& b) {
    return haveSameLayerTree(placedLayers(a), placedLayers(b));
}

} // namespace tilestride
