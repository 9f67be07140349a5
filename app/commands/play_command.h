#pragma once

#include "app/commands/command.h"

namespace tilestride::app {

struct PlayArguments : InputArguments {
    std::filesystem::path inputs;
    bool expectWin = false;
};

Outcome runPlay(const PlayArguments& arguments);

} // namespace tilestride::app
