#include "core/base/text.h"
#include "core/model/entity_view.h"
#include "core/play/platformer/trace.h"
#include "core/play/runs/replay_track.h"
#include "core/scene/modes/platformer/platformer_screen.h"
#include "core/scene/modes/ruleset.h"

namespace tilestride {
namespace {

class PlatformerRules final : public Ruleset {
    const char* name() const override { return "platformer"; }
    bool hasBoard() const override { return false; }
    bool hasPhysics() const override { return true; }
    bool hasNamedRecords() const override { return false; }
    std::string scoreText(std::int64_t score) const override { return clockText(score); }

    bool isPlayable(const Project& project, const Level& level) const override {
        bool hasSpawn = false;
        forEachDrawnEntity(level, [&](const Entity& entity, const PlacedLayer&) {
            hasSpawn = hasSpawn || EntityView(project, entity).has(component::player);
        });
        return hasSpawn && level.lattice.isOrthogonal();
    }
    const char* unplayableText() const override {
        return translatable("To play, first place a player spawn where the level is to begin.");
    }
    Result<std::unique_ptr<Session>> start(const Project& project,
                                           const Level& level) const override {
        return PlaySession::start(project, level).map([](PlaySession session) {
            return std::make_unique<PlaySession>(std::move(session));
        });
    }
    Result<std::unique_ptr<PlayScreen>> makeScreen(const ScreenDefinitions& definitions,
                                                   const Project& project, const Level& level,
                                                   const PlayOptions& options) const override {
        return parseInputs(options.replay.value_or("")).and_then([&](const auto& script) {
            return PlaySession::start(project, level, options.from).map([&](PlaySession session) {
                return std::make_unique<PlatformerScreen>(definitions, std::move(session),
                                                          options.replay ? std::optional(script)
                                                                         : std::nullopt);
            });
        });
    }

    Result<std::vector<InputSpan>> readInputs(std::string_view text) const override {
        return parseInputs(text);
    }
    std::string_view traceHeading() const override { return tilestride::traceHeading; }
    std::string recordTrack(const Project& project, const Level& level,
                            std::string_view inputs) const override {
        const auto stage = buildStage(project, level);
        const auto spans = parseInputs(inputs);
        return stage && spans ? recordCourse(*stage, *spans) : std::string();
    }
};

} // namespace

const Ruleset& platformerRules() {
    static const PlatformerRules rules;
    return rules;
}

} // namespace tilestride
