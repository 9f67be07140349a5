#include "core/model/stamp.h"

namespace tilestride {

Stamp Stamp::ofTiles(SheetId sheet, const Region& tiles) {
    if (tiles.empty()) {
        return {};
    }
    const Rect bounds = tiles.bounds();
    StampLayer layer;
    tiles.forEachCell([&](TileKey key) { layer.tiles.set(key - bounds.origin(), {{sheet, key}}); });
    return {bounds.size(), {std::move(layer)}};
}

} // namespace tilestride
