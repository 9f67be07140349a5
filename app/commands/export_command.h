#pragma once

#include "app/commands/command.h"
#include "core/io/output/export_options.h"

namespace tilestride::app {

using GivenOptions = std::map<const FormatOption*, int>;

struct ExportArguments : InputArguments {
    std::filesystem::path output;
    std::string format;
    bool force = false;
    /// Otherwise `output` was chosen for the user, in the folder that they named.
    bool namesOutput = true;
    /// Runs the project's rules over every level first.
    bool retile = false;
    /// Of any format.
    GivenOptions given;
    /// Names, or numbers from 1.
    std::vector<std::string> clips;
};

Outcome runExport(const ExportArguments& arguments);

} // namespace tilestride::app
