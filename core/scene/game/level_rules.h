#pragma once

#include "core/scene/game/play_screen.h"

#include <memory>

/// All that a game's menus need to know about a kind of level.
namespace tilestride {

struct PlayOptions {
    /// Where the player starts, if not at the spawn.
    std::optional<Vec2> from;
    /// The text of an inputs file to watch, or a puzzle's moves.
    std::optional<std::string> replay;
    /// The moves from which a puzzle goes on.
    std::string progress;
};

bool isPlayable(const Project& project, const Level& level);
Result<std::unique_ptr<PlayScreen>> makePlayScreen(const ScreenDefinitions& definitions,
                                                   const Project& project, const Level& level,
                                                   const PlayOptions& options = {});

/// Gives the score of an inputs file in the level as it is now, or nothing if it does not win.
using Referee = std::function<std::optional<std::int64_t>(std::string_view inputs)>;
Referee refereeOf(const Project& project, const Level& level);
std::string scoreText(const Level& level, std::int64_t score);
/// Whether only a win that beats the record enters the high scores, and does so under a name.
bool hasNamedRecords(const Level& level);

} // namespace tilestride
