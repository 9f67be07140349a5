#pragma once

#include "app/commands/command.h"

namespace tilestride::app {

struct SolveArguments : InputArguments {
    /// For each level.
    double seconds = 10;
};

Outcome runSolve(const SolveArguments& arguments);

} // namespace tilestride::app
