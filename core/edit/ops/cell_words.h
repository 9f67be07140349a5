#pragma once

#include "core/model/layer.h"

namespace tilestride {

/// The cells of a tile or value layer, const if `layer` is. Null for other kinds, or for null.
template <class AnyLayer>
auto* cellWordsOf(AnyLayer* layer) {
    auto* tiles = layer ? layer->template as<TileLayer>() : nullptr;
    auto* values = layer ? layer->template as<ValueLayer>() : nullptr;
    if (tiles) {
        return &tiles->tiles.words();
    }
    return values ? &values->values : nullptr;
}

} // namespace tilestride
