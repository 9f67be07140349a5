#pragma once

#include "core/base/text.h"
#include "core/edit/workspace.h"
#include "core/tools/objects/entity_picking.h"

namespace tilestride {

/// An entity on its way into the current level: shown first, and then committed.
/// Neither an object layer nor a built-in prefab need be there yet.
struct Placing {
    Prefab prefab;
    /// Has no id unless it is in the level already.
    Entity entity;
    /// None if one has to be made.
    LayerId layer;
    Vec2 offset;
    /// One that the entity shows and the project does not have yet.
    std::optional<Clip> newClip;
    /// Of the level's grid.
    Transform projection;

    /// Nothing if there is no level or no such prefab.
    static std::optional<Placing> of(const Workspace& workspace, PrefabId prefab);
    /// An entity without a prefab. There must be a current level.
    static Placing ofShape(const Workspace& workspace, ShapeKind kind);

    PlacedEntity placed() const { return {{entity, &prefab}, offset, {}, projection}; }
    /// Where it belongs in the cell at `point`: a platform at the top, a coin in the middle, all
    /// else on the bottom. These take the level's pixels.
    void settleIn(const Grid& grid, Vec2 point);
    /// Makes its shape just hold the points.
    void stretchOver(const Points& points);
    void stretchOver(const Grid& grid, Point firstCell, Point lastCell);

    OverlayItem overlay(const Project& project) const;
    /// One undo step, after which the entity is selected. The current layer stays as it is.
    void commit(Workspace& workspace, const char* label) const;
};

/// What a tool places, and what it says about that. The texts are `translatable`.
struct PlacingJob {
    /// Asked at each use while there is a level, so that it can follow a palette.
    std::function<std::optional<Placing>()> make;
    /// The name of the undo step.
    const char* label = "";
    const char* hint = "";
    /// Shown while there is nothing to place.
    const char* lack = translatable("Add a level first.");
};

} // namespace tilestride
