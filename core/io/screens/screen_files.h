#pragma once

#include "core/base/result.h"
#include "core/play/screens/screen_definition.h"

/// `gameFolder` is a project's `NAME.game`, which need not exist. Its screens are in `screens/`.
namespace tilestride {

ScreenDefinitions builtInScreens();

/// The built-in screens, but for those that the project has its own file for. A file with a
/// mistake is reported in `warnings`, and the built-in screen serves.
ScreenDefinitions loadScreens(const std::filesystem::path& gameFolder, Warnings& warnings);

/// Writes the built-in screens' files for editing, and leaves alone those that are there.
/// Returns the folder that holds them.
Result<std::filesystem::path> writeBuiltInScreens(const std::filesystem::path& gameFolder);

} // namespace tilestride
