#pragma once

#include "core/base/result.h"
#include "core/io/storage/storage.h"
#include "core/model/project.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::ui {

/// A project as it was last read from its files or written to them.
struct StoredProject {
    Project project;
    FileStamps stamps;
};

/// Reads `file` again, and brings what has changed since `stored` into the document, beneath its
/// undo steps. With edits here it asks first. False if the user declines; otherwise `stored` is
/// brought up to date.
Result<bool> reloadProject(EditorContext& context, const Storage& storage,
                           const std::filesystem::path& file, StoredProject& stored);

} // namespace tilestride::ui
