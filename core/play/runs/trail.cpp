#include "core/play/runs/trail.h"

#include "core/play/platformer/world.h"

namespace tilestride {
namespace {

/// Standing adds nothing, and a walk along a floor is one line.
void extendStroke(Points& stroke, Vec2 to) {
    const Vec2 last = stroke.back();
    const Vec2 before = stroke[stroke.size() > 1 ? stroke.size() - 2 : 0];
    if (before.y == last.y && last.y == to.y && (last.x - before.x) * (to.x - last.x) > 0) {
        stroke.back() = to;
    } else if (to != last) {
        stroke.push_back(to);
    }
}

Trail traceOnStage(const Stage& stage, std::span<const Actions> inputs) {
    World world = startWorld(stage);
    const auto player = [&] { return toPixels(playerBox(stage, world)); };
    Trail trail{.strokes = {Points{player().center()}}};
    for (const Actions held : inputs) {
        const StepEvents events = step(stage, world, held);
        const Vec2 middle = player().center();
        if (events.respawned || events.wrapped) {
            trail.strokes.push_back({middle});
        } else {
            extendStroke(trail.strokes.back(), middle);
        }
        if (events.died) {
            trail.deaths.push_back(middle);
        }
        if (events.won) {
            trail.won = true;
            break;
        }
    }
    trail.end = player();
    trail.ticks = world.tick;
    trail.endHash = world.hash();
    return trail;
}

} // namespace

Result<Trail> traceRun(const Project& project, const Run& run) {
    const Level* level = project.levels.find(run.level);
    if (!level) {
        return failure({.cause = "the level is gone"});
    }
    return buildStage(project, *level, run.from).map([&](const Stage& stage) {
        return traceOnStage(stage, run.inputs);
    });
}

Result<Trail> traceAsReplay(const Project& project, Run run) {
    run.from.reset();
    return traceRun(project, run);
}

Result<Run> runOfReplay(LevelId level, const Replay& replay) {
    return inputsOfEachTick(replay.inputs).map([level](std::vector<Actions> inputs) {
        return Run{.level = level, .inputs = std::move(inputs)};
    });
}

} // namespace tilestride
