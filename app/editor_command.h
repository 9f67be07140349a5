#pragma once

#include <filesystem>
#include <optional>

namespace tilestride::app {

/// Opens the editor's window, and returns the exit status once it closes.
int runEditor(int argc, char** argv, const std::optional<std::filesystem::path>& file);

} // namespace tilestride::app
