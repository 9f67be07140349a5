#pragma once

#include "core/base/result.h"
#include "core/model/level.h"
#include "core/play/trace.h"

namespace tilestride {

/// Plays LURD text until it ends or wins, with a `step,state,x,y` row for each move. An error in
/// the moves has a `place`; one in the level has none. The caller fills in the file.
Result<Trace> playMoves(const Level& level, std::string_view movesText);

} // namespace tilestride
