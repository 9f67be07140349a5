#pragma once

#include "core/model/level.h"

#include <algorithm>
#include <unordered_map>

namespace tilestride {

using LayersById = std::unordered_map<LayerId, PlacedLayer>;

/// For work that looks up many layers, since `findLayer` searches them all each time.
inline LayersById layersById(const Level& level) {
    LayersById layers;
    for (const PlacedLayer& placed : placedLayers(level)) {
        layers.emplace(placed.layer->id, placed);
    }
    return layers;
}

/// Whether the same layers lie in the same groups and order, whatever they hold.
inline bool haveSameLayerTree(const Level& a, const Level& b) {
    const auto place = [](const PlacedLayer& p) { return std::pair(p.layer->id, p.parent); };
    return std::ranges::equal(placedLayers(a), placedLayers(b), {}, place, place);
}

} // namespace tilestride
