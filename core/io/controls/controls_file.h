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

/// Writes what differs from the defaults.
Result<> saveControls(const Controls& controls, const std::filesystem::path& gameFolder,
                      BrokenControls broken = BrokenControls::Refuse);

} // namespace tilestride
