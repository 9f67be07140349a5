#pragma once

#include "core/model/components.h"
#include "tests/core/play/run.h"
#include "tests/support/small_project.h"

namespace tilestride::test {

inline Entity& placePolygon(Project& project, const Points& points,
                            PrefabId prefab = builtin::block) {
    Entity& entity = placeEntity(project, prefab, {});
    setField(entity.components, field::shapeKind, toEnumValue(ShapeKind::Polygon));
    setField(entity.components, field::points, points);
    return entity;
}

/// There and back, unless `repeat` says otherwise.
inline Entity& glide(Entity& entity, Vec2 by, int milliseconds,
                     MotionRepeat repeat = MotionRepeat::PingPong, Easing easing = {}) {
    entity.motion = {{{TrackKind::Position, {{0, Vec2{}, easing}, {milliseconds, by, {}}}}},
                     repeat};
    return entity;
}

inline Project modernCourse() {
    Project project = flatCourse();
    project.settings.set("preset", {std::string("modern")});
    return project;
}

/// Holds `held` while the player is in the air, and returns the least y of its top.
inline double highestPoint(Run& run, Actions held) {
    double highest = run.y();
    do {
        run.hold(held);
        highest = std::min(highest, run.y());
    } while (run.world.player.verticalSpeed < 0);
    return highest;
}

/// Returns the events of the first tick that has `event`, or nothing after ten seconds.
inline std::optional<StepEvents> holdUntil(Run& run, Actions held, bool StepEvents::* event) {
    for (int tick = 0; tick < 600; ++tick) {
        if (const StepEvents events = run.hold(held); events.*event) {
            return events;
        }
    }
    return std::nullopt;
}

} // namespace tilestride::test
