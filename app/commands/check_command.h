#pragma once

#include "app/commands/command.h"

namespace tilestride::app {

struct CheckArguments : InputArguments {
    /// For the search of each level.
    double seconds = 10;
    bool json = false;
};

Outcome runCheck(const CheckArguments& arguments);

} // namespace tilestride::app
