#pragma once

#include "core/anim/time.h"
#include "core/model/entity_view.h"
#include "core/model/project.h"
#include "core/tools/overlay.h"

namespace tilestride {

class EntityIndex;

/// An entity and where it is in the level. It points into the project.
struct PlacedEntity {
    EntityView view;
    /// Of its layer.
    Vec2 offset;
    /// The moment of its keys at which it is shown.
    Time time{};
    /// Of its level's grid.
    Transform projection;

    EntityId id() const { return view.entity().id; }
    Placement placement() const;
    /// From the pixels of `Placement::box` to the level's.
    Transform transform() const;
    RectF bounds() const;
    /// Whether it is drawn slanted, on the ground of an isometric level.
    bool isProjected() const;
    /// The same place, with the pivot moved to where a new `Placement::box` puts it.
    Placement repivoted(Placement placement) const;
    /// In the level's pixels; for a point, a small mark about it.
    PathOverlay outline(double screenPixel) const;
};

/// Those of layers that are shown and unlocked, back to front.
std::vector<PlacedEntity> editableEntities(const Project& project, const Level& level,
                                           Time time = {});

/// Those of them that are among `ids`.
std::vector<PlacedEntity> editableAmong(const Project& project, const Level& level,
                                        const std::vector<EntityId>& ids, Time time);

// The optional `index` only speeds up repeated queries, such as one per pointer move.

/// The editable entities whose shapes are at `point`, front to back.
std::vector<PlacedEntity> entitiesAt(const Project& project, const Level& level, Vec2 point,
                                     double screenPixel, Time time, EntityIndex* index = nullptr);
/// The frontmost editable entity whose shape is at `point`.
std::optional<PlacedEntity> entityAt(const Project& project, const Level& level, Vec2 point,
                                     double screenPixel, Time time, EntityIndex* index = nullptr);

/// The editable entities whose shapes touch `area`.
std::vector<EntityId> entitiesTouching(const Project& project, const Level& level,
                                       const RectF& area, double screenPixel, Time time,
                                       EntityIndex* index = nullptr);

/// Around them all, in the level's pixels.
RectF boundsOfAll(const std::vector<PlacedEntity>& entities);

/// Clockwise from the top left.
Points cornersOf(const RectF& box);
Points ellipseIn(const RectF& box);

} // namespace tilestride
