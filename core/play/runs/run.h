#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"
#include "core/model/ids.h"
#include "core/play/input.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tilestride {

/// All that a player put into a run. The rest follows from the level.
struct Run {
    LevelId level;
    /// Where the feet began, if not at the spawn.
    std::optional<Vec2> from;
    /// One for each tick.
    std::vector<Actions> inputs;
    /// Of the world after the last tick, as it was played. A saved replay has none.
    std::optional<std::uint64_t> endHash;

    friend bool operator==(const Run&, const Run&) = default;
};

/// The text of an inputs file.
std::string formatInputs(std::span<const Actions> inputs);
/// What the text of an inputs file holds in each tick. An error names the line.
Result<std::vector<Actions>> inputsOfEachTick(std::string_view text);

} // namespace tilestride
