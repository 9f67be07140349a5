#pragma once

#include "core/base/transform.h"
#include "core/model/project.h"

#include <map>

namespace tilestride {

/// Finds a level's entities by place without reading them. It needs no news of edits: each search
/// compares the layer with the one it last saw, and measures only the entities that differ.
///
/// The bounds lie side by side in the layer's order. Sweeping 50,000 of them takes a tenth of a
/// millisecond, which a tree would spend many times over on following one edit.
class EntityIndex {
public:
    /// The indices, ascending, of an object layer's entities that may touch `area`, which is in the
    /// layer's pixels. Those with keys may be anywhere, and so are always among them.
    std::vector<std::size_t> candidates(const Project& project, const Level& level,
                                        const PlacedLayer& placed, const RectF& area);

private:
    struct Measured {
        Collection<Entity> entities;
        Collection<Prefab> prefabs;
        Transform projection;
        /// One for each entity.
        std::vector<RectF> bounds;
        /// An area around the last query, and the entities that touch it, for nearby queries.
        std::optional<RectF> vicinity;
        std::vector<std::size_t> nearby;

        void follow(const Project& project, const PlacedLayer& placed);
    };

    std::map<LayerId, Measured> m_layers;
};

} // namespace tilestride
