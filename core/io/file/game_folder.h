#pragma once

#include "core/base/result.h"

namespace tilestride {

/// NAME.game beside NAME.stride, where a project overrides the built-in controls and screens. It
/// need not exist. Empty for a project that has no file.
std::filesystem::path gameFolderOf(const std::filesystem::path& projectFile);

/// Gives the project file `to` a copy of the game folder of `from`, if that has one. A different
/// file that is in the way is set aside.
Result<> copyGameFolder(const std::filesystem::path& from, const std::filesystem::path& to);

/// Makes the folders on the way, and writes atomically.
Result<> writeGameFile(const std::filesystem::path& file, std::string_view bytes);

/// Makes the folders on the way, and sets aside a different file that is in the way.
Result<> copyKeepingBackup(const std::filesystem::path& from, const std::filesystem::path& to);

/// Copies `file` to FILE.bak, or to "FILE.bak 2"... if that is taken.
Result<> keepBackupOf(const std::filesystem::path& file);

} // namespace tilestride
