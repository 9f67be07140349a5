#pragma once

#include "app/commands/command.h"

namespace tilestride::app {

struct ExportArguments : InputArguments {
    std::filesystem::path output;
    std::string format;
    /// Names, or numbers from 1.
    std::vector<std::string> clips;
    std::optional<int> scale;
    std::optional<int> padding;
};

Outcome runExport(const ExportArguments& arguments);

} // namespace tilestride::app
