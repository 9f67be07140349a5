#pragma once

#include "core/base/result.h"
#include "core/play/controls/controls.h"

namespace tilestride {

/// Those of resources/controls, which are compiled in.
const Controls& defaultControls();

struct LoadedControls {
    Controls controls;
    /// The error in the file, if any. `controls` then holds the defaults.
    std::optional<Error> mistake;
};

/// The defaults, with the folder's controls.toml put over them if there is one.
LoadedControls loadControls(const std::filesystem::path& gameFolder);

/// What saving does with an invalid file, which may hold bindings that were never loaded.
enum class BrokenControls { Refuse, BackUpAndReplace };

/// Edits the file in place, or writes what differs from the defaults if there is none. A file that
/// cannot be edited is replaced, and a backup kept.
Result<> saveControls(const Controls& controls, const std::filesystem::path& gameFolder,
                      BrokenControls broken = BrokenControls::Refuse);

/// Three-way merge: applies the changes from `base` to `ours` onto `theirs`, per chord and axis.
Controls mergeControls(const Controls& base, const Controls& ours, Controls theirs);

} // namespace tilestride
