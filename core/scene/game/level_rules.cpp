#include "core/scene/game/level_rules.h"

#include "core/model/entity_view.h"
#include "core/play/tick_clock.h"
#include "core/scene/game/platformer_screen.h"

namespace tilestride {
namespace {

/// An hour. A file may ask for any number of ticks, and a menu must not wait for them.
constexpr std::int64_t longestJudgedRun = ticksPerSecond * 60 * 60;

std::optional<std::int64_t> ticksToWin(const Stage& stage, const std::vector<InputSpan>& script) {
    World world = startWorld(stage);
    for (const InputSpan& span : script) {
        for (std::int64_t i = 0; i < span.ticks && world.tick < longestJudgedRun; ++i) {
            if (step(stage, world, span.held).won) {
                return world.tick;
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool isPlayable(const Project& project, const Level& level) {
    bool hasSpawn = false;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
        hasSpawn = hasSpawn || EntityView(project, entity).has(component::player);
    });
    return hasSpawn;
}

Result<std::unique_ptr<PlayScreen>> makePlayScreen(const ScreenDefinitions& definitions,
                                                   const Project& project, const Level& level,
                                                   const PlayOptions& options) {
    std::optional<std::vector<InputSpan>> script;
    if (options.replay) {
        auto parsed = parseInputs(*options.replay);
        if (!parsed) {
            return failure(parsed.error());
        }
        script = std::move(*parsed);
    }
    auto session = PlaySession::start(project, level, options.from);
    if (!session) {
        return failure(session.error());
    }
    return std::make_unique<PlatformerScreen>(definitions, std::move(*session), std::move(script));
}

Referee refereeOf(const Project& project, const Level& level) {
    return [stage = buildStage(project, level)](std::string_view inputs) {
        const auto script = parseInputs(inputs);
        return stage && script ? ticksToWin(*stage, *script) : std::nullopt;
    };
}

std::string scoreText(std::int64_t score) {
    return clockText(score);
}

} // namespace tilestride
