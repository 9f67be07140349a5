#pragma once

#include "core/base/result.h"
#include "core/play/controls/controls.h"

namespace tilestride {

/// Those of resources/controls, which are compiled in.
const Controls& defaultControls();

struct LoadedControls {
    Controls controls;
    /// If the file has one, `controls` are the defaults.
    std::optional<Error> mistake;
};

/// The defaults, with the folder's controls.toml put over them if there is one.
LoadedControls loadControls(const std::filesystem::path& gameFolder);

/// What becomes of a file that has a mistake, and so may hold work that was never loaded.
enum class BrokenControls { Refuse, BackUpAndReplace };

/// Edits the file in place, or writes what differs from the defaults if there is none. A file that
/// cannot be edited is replaced, and a backup kept.
Result<> saveControls(const Controls& controls, const std::filesystem::path& gameFolder,
                      BrokenControls broken = BrokenControls::Refuse);

/// `theirs`, with the changes that made `ours` of `base`: chord by chord, and axis by axis.
Controls mergeControls(const Controls& base, const Controls& ours, Controls theirs);

} // namespace tilestride
