#pragma once

#include "core/model/built_in_prefabs.h"
#include "core/play/platformer/world.h"
#include "tests/support/course.h"

namespace tilestride::test {

/// A project's first level in play.
struct Run {
    explicit Run(const Project& project)
        : stage(buildStage(project, project.levels[0]).value()), world(startWorld(stage)) {}

    /// Returns the events of the last tick.
    StepEvents hold(Actions held, int ticks = 1) {
        StepEvents events;
        for (int i = 0; i < ticks; ++i) {
            events = step(stage, world, held);
        }
        return events;
    }
    double x() const { return toPixels(world.player.position.x); }
    double y() const { return toPixels(world.player.position.y); }
    PlayerState state() const { return world.player.state; }

    Stage stage;
    World world;
};

} // namespace tilestride::test
