#include "core/io/in_place/used_tiles.h"

#include "core/model/entity_view.h"

#include <algorithm>

namespace tilestride {

void forEachUsedTile(const Level& level, const Project& project,
                     const std::function<void(const TileRef&)>& visit) {
    for (const PlacedLayer& placed : drawnLayers(level)) {
        if (const auto* layer = placed.layer->as<TileLayer>()) {
            std::ranges::for_each(layer->tiles.palette(), visit);
        }
    }
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
        visit(EntityView(project, entity).get(field::tile));
    });
}

} // namespace tilestride
