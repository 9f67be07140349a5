#pragma once

#include "core/base/result.h"
#include "core/model/project.h"
#include "core/play/trace.h"

namespace tilestride {

struct World;

inline constexpr std::string_view traceHeading = "tick,state,x,y\n";
/// The line of a trace for the tick that has just been played.
std::string traceRow(const World& world);

/// Plays the text of an inputs file until it ends or wins, with a `tick,state,x,y` row for each
/// tick. An error in the inputs has a `place`, its line; one in the level, such as a missing spawn,
/// has none. The caller fills in the file.
Result<Trace> playInputs(const Project& project, const Level& level, std::string_view inputsText);

} // namespace tilestride
