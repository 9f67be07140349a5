#pragma once

#include "core/model/level.h"

/// Each does nothing if the layer it names is not there.
namespace tilestride {

/// A layer's group (none at the top level), and its index there from the bottom.
struct LayerSlot {
    LayerId parent;
    std::size_t index = 0;

    friend bool operator==(const LayerSlot&, const LayerSlot&) = default;
};

std::optional<LayerSlot> slotOfLayer(const Level& level, LayerId id);
/// True for the group itself too.
bool isWithinLayer(const Level& level, LayerId id, LayerId group);

/// Just above `neighbour`, or on top. Its name gets a number if it is taken.
void addLayer(Level& level, Layer layer, LayerId neighbour = {});
void removeLayer(Level& level, LayerId id);
/// Returns the copy, which lies just above and is the level's own.
LayerId duplicateLayer(Level& level, LayerId id, IdSource& ids);

/// `to.index` counts the layer itself where it is now. A group does not move into itself.
void moveLayer(Level& level, LayerId id, LayerSlot to);
/// Where one step up (1) or down (-1) leads; at the end of a group, out of it.
std::optional<LayerSlot> slotAfterStep(const Level& level, LayerId id, int step);

} // namespace tilestride
