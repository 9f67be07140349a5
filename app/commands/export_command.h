#pragma once

#include "app/commands/command.h"

namespace tilestride::app {

struct ExportArguments : InputArguments {
    std::filesystem::path output;
    std::string format;
};

Outcome runExport(const ExportArguments& arguments);

} // namespace tilestride::app
