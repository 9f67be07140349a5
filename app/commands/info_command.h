#pragma once

#include "app/commands/command.h"

namespace tilestride::app {

Outcome runInfo(const InputArguments& arguments);

} // namespace tilestride::app
