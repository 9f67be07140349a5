#include "core/scene/game/level_rules.h"

#include "core/model/entity_view.h"
#include "core/play/sokoban/lurd.h"
#include "core/play/tick_clock.h"
#include "core/scene/game/platformer_screen.h"
#include "core/scene/game/puzzle/puzzle_screen.h"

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

std::optional<std::int64_t> stepsToWin(const Puzzle& start, std::string_view moves) {
    MoveLine line(start, moves, MoveLine::Fit::Loose);
    line.seek(line.moves().size());
    return line.puzzle().isWon() ? std::optional<std::int64_t>(std::ssize(line.moves()))
                                 : std::nullopt;
}

Result<std::unique_ptr<PlayScreen>> makePuzzleScreen(const ScreenDefinitions& definitions,
                                                     const Project& project, const Level& level,
                                                     const PlayOptions& options) {
    const Result<Puzzle> start = puzzleOf(level);
    if (!start) {
        return failure(start.error());
    }
    if (const auto moves = parseMoves(options.replay.value_or("")); !moves) {
        return failure(moves.error());
    }
    return std::make_unique<PuzzleScreen>(definitions, project, level, *start,
                                          options.replay.value_or(options.progress),
                                          options.replay.has_value());
}

} // namespace

bool isPlayable(const Project& project, const Level& level) {
    if (level.mode == LevelMode::Sokoban) {
        return puzzleOf(level).has_value();
    }
    bool hasSpawn = false;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer&) {
        hasSpawn = hasSpawn || EntityView(project, entity).has(component::player);
    });
    return hasSpawn && level.lattice.isOrthogonal();
}

Result<std::unique_ptr<PlayScreen>> makePlayScreen(const ScreenDefinitions& definitions,
                                                   const Project& project, const Level& level,
                                                   const PlayOptions& options) {
    if (level.mode == LevelMode::Sokoban) {
        return makePuzzleScreen(definitions, project, level, options);
    }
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
    if (level.mode == LevelMode::Sokoban) {
        return [start = puzzleOf(level)](std::string_view moves) {
            return start ? stepsToWin(*start, moves) : std::nullopt;
        };
    }
    return [stage = buildStage(project, level)](std::string_view inputs) {
        const auto script = parseInputs(inputs);
        return stage && script ? ticksToWin(*stage, *script) : std::nullopt;
    };
}

std::string scoreText(const Level& level, std::int64_t score) {
    if (level.mode == LevelMode::Sokoban) {
        return std::to_string(score) + (score == 1 ? " step" : " steps");
    }
    return clockText(score);
}

bool hasNamedRecords(const Level& level) {
    return level.mode == LevelMode::Sokoban;
}

} // namespace tilestride
