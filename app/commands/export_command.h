#pragma once

#include "app/commands/command.h"
#include "core/io/file/export_options.h"

namespace tilestride::app {

struct ExportArguments : InputArguments {
    std::filesystem::path output;
    std::string format;
    bool force = false;
    std::optional<CellEncoding> encoding;
    bool keepExternal = false;
    bool gatherImages = false;
    int extrude = 0;
    /// Names, or numbers from 1.
    std::vector<std::string> clips;
    std::optional<int> scale;
    std::optional<int> padding;
};

Outcome runExport(const ExportArguments& arguments);

} // namespace tilestride::app
