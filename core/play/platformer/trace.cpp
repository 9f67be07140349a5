#include "core/play/platformer/trace.h"

#include "core/play/platformer/inputs_file.h"
#include "core/play/platformer/world.h"

#include <fmt/format.h>

namespace tilestride {
namespace {

std::string_view tracedState(const World& world) {
    if (world.fate == Fate::Alive) {
        return stateName(world.player.state);
    }
    return world.fate == Fate::Won ? "won" : "dead";
}

} // namespace

std::string traceRow(const World& world) {
    const Vec2 corner = toPixels(world.player.position);
    return fmt::format("{},{},{:.3f},{:.3f}\n", world.tick, tracedState(world), corner.x, corner.y);
}

Result<Trace> playInputs(const Project& project, const Level& level, std::string_view inputsText) {
    const auto inputs = parseInputs(inputsText);
    if (!inputs) {
        return failure(inputs.error());
    }
    const auto stage = buildStage(project, level);
    if (!stage) {
        return failure(stage.error());
    }
    World world = startWorld(*stage);
    Trace trace{.csv = std::string(traceHeading)};
    for (const InputSpan& span : *inputs) {
        for (std::int64_t i = 0; i < span.ticks && !trace.won; ++i) {
            trace.won = step(*stage, world, span.held).won;
            trace.csv += traceRow(world);
        }
    }
    return trace;
}

} // namespace tilestride
