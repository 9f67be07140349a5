#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace tilestride {

struct Trace {
    /// The heading `tick,state,x,y`, and a row for each tick.
    std::string csv;
    bool won = false;
};

/// Plays the text of an inputs file until it ends or wins. An error in the inputs has a `place`,
/// its line; one in the level, such as a missing spawn, has none. The caller fills in the file.
Result<Trace> playInputs(const Project& project, const Level& level, std::string_view inputsText);

} // namespace tilestride
