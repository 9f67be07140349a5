#include "core/solve/findings/play_alike.h"

#include <algorithm>
#include <tuple>

namespace tilestride {
namespace {

bool hasCollidingTiles(const Project& project, const TileGrid& tiles) {
    return std::ranges::any_of(tiles.palette(), [&project](const TileRef& tile) {
        const Tilesheet* sheet = project.sheets.find(tile.sheet);
        return sheet && !sheet->tile(tile.key).collision.empty();
    });
}

bool bearsOnPlay(const Project& project, const Level& level, const Layer& layer) {
    if (const auto* painted = layer.as<TileLayer>()) {
        // Any cell can move the edges of an unbounded level.
        return level.unbounded || layer.collision || hasCollidingTiles(project, painted->tiles);
    }
    return layer.as<ValueLayer>() || layer.as<ObjectLayer>();
}

std::vector<PlacedLayer> layersInPlay(const Project& project, const Level& level) {
    std::vector<PlacedLayer> layers = placedLayers(level);
    std::erase_if(layers, [&](const PlacedLayer& placed) {
        return !bearsOnPlay(project, level, *placed.layer);
    });
    return layers;
}

} // namespace

bool surroundingsPlayAlike(const Project& a, const Project& b) {
    // A door counts only while the level that it leads to exists.
    return a.settings == b.settings && a.prefabs == b.prefabs && a.sheets == b.sheets &&
           std::ranges::equal(a.levels, b.levels, {}, &Level::id, &Level::id);
}

bool levelsPlayAlike(const Project& project, const Level& a, const Level& b) {
    const auto frame = [](const Level& level) {
        return std::tie(level.mode, level.cellSize, level.size, level.unbounded, level.lattice,
                        level.settings);
    };
    const auto substance = [](const PlacedLayer& placed) {
        return std::tie(placed.grid, placed.style.offset, placed.layer->collision,
                        placed.layer->content);
    };
    return &a == &b || (frame(a) == frame(b) &&
                        std::ranges::equal(layersInPlay(project, a), layersInPlay(project, b), {},
                                           substance, substance));
}

} // namespace tilestride
