#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/io/file/file_paths.h"

namespace tilestride::ui {

/// For a message that already names `file`: it is left out, and other files are named from there.
inline Warnings seenFrom(const std::filesystem::path& file, Warnings warnings) {
    for (Error& warning : warnings) {
        warning.file =
            pathFromUtf8(warning.file == file ? "" : storedPath(folderOf(file), warning.file));
    }
    return warnings;
}

} // namespace tilestride::ui
