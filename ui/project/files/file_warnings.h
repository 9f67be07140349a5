#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/io/file/file_paths.h"

namespace tilestride::ui {

/// Shortens warnings for a message that names `file`: drops that path, makes others relative.
inline Warnings seenFrom(const std::filesystem::path& file, Warnings warnings) {
    for (Error& warning : warnings) {
        warning.file =
            pathFromUtf8(warning.file == file ? "" : storedPath(folderOf(file), warning.file));
    }
    return warnings;
}

} // namespace tilestride::ui
