#pragma once

#include "core/model/project.h"
#include "core/play/controls/controls.h"
#include "core/play/screens/records.h"
#include "core/play/screens/screen_definition.h"

/// What the editor does with a file next, which is where a wild number that was let in does harm.
namespace tilestride::fuzz {

const ScreenDefinitions& defaultScreens();

void drawAndPlay(const Project& project);
/// An export or a rule goes through every cell, even the empty ones, and that only takes time.
bool isQuickToExport(const Project& project);

/// In the format that `choice` picks; 0 saves it as a project. Throws a `BrokenPromise` if what was
/// written cannot be opened.
void writeAndReadBack(const Project& project, const std::filesystem::path& folder,
                      std::size_t choice);

/// Shows the menus of `courseProject`, and presses some keys.
void browseMenus(const Controls& controls, const ScreenDefinitions& screens, Records records);

} // namespace tilestride::fuzz
