#pragma once

#include "ui/kit/context/editor_context.h"

#include <filesystem>

namespace tilestride::ui {

enum class SavePlace { TheirFiles, OwnProject, Cancelled };

/// Asks whether another program's project is to be saved to its own files, unless the user has said
/// so before, or a teammate has.
SavePlace chooseSavePlace(EditorContext& context, const std::filesystem::path& project);

} // namespace tilestride::ui
