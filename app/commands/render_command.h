#pragma once

#include "app/commands/command.h"

namespace tilestride::app {

struct RenderArguments : InputArguments {
    std::filesystem::path output;
    double scale = 1;
    std::optional<int> size;
    int milliseconds = 0;
    bool noObjects = false;
    /// Of a sprite file, from 0.
    std::optional<int> frame;
};

Outcome runRender(const RenderArguments& arguments);

} // namespace tilestride::app
