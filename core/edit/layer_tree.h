#pragma once

#include "core/model/level.h"

#include <algorithm>

namespace tilestride {

/// Whether the same layers lie in the same groups and order, whatever they hold.
inline bool haveSameLayerTree(const Level& a, const Level& b) {
    const auto place = [](const PlacedLayer& p) { return std::pair(p.layer->id, p.parent); };
    return std::ranges::equal(placedLayers(a), placedLayers(b), {}, place, place);
}

} // namespace tilestride
