#pragma once

#include "core/edit/workspace.h"
#include "core/tools/objects/entity_picking.h"

namespace tilestride {

/// An instance of a prefab on its way into the current level: shown first, and then committed.
/// Neither an object layer nor a built-in prefab need be there yet.
struct Placing {
    Prefab prefab;
    /// Has no id unless it is in the level already.
    Entity entity;
    /// None if one has to be made.
    LayerId layer;
    Vec2 offset;

    /// Nothing if there is no level or no such prefab.
    static std::optional<Placing> of(const Workspace& workspace, PrefabId prefab);

    PlacedEntity placed() const { return {{entity, &prefab}, offset}; }
    /// On the middle of the bottom edge of `cell`. Both of these take the level's pixels.
    void standIn(const RectF& cell);
    void stretchOver(const RectF& box);

    EntityOverlay overlay() const;
    /// One undo step, after which the entity is selected. The current layer stays as it is.
    void commit(Workspace& workspace, const char* label) const;
};

} // namespace tilestride
