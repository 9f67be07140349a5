#pragma once

#include "core/scene/game/game.h"
#include "ui/kit/context/editor_context.h"

/// What a game reads and writes besides its project. Each tells the user what goes wrong.
namespace tilestride::ui {

/// The built-in screens, under those that the project overrides.
ScreenDefinitions projectScreens(EditorContext& context);
/// Writes the built-in screens beside the project, for editing. It leaves those that are there.
void copyScreensIntoProject(EditorContext& context);

/// The installed samples, and what is in `packs` in the user's data folder, but for the open
/// project.
std::vector<Project> otherPacks(EditorContext& context);

/// The high scores and the progress in puzzles, from the user's data folder.
Records userRecords(EditorContext& context);
void saveUserRecords(EditorContext& context, const Records& records);

} // namespace tilestride::ui
