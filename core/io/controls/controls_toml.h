#pragma once

#include "core/base/result.h"
#include "core/play/controls/controls.h"

namespace tilestride {

/// `base` with what the text says put over it. An error has the line, but no file.
Result<Controls> parseControls(std::string_view toml, Controls base);

/// The actions and axes in which `controls` differs from `base`.
std::string controlsToToml(const Controls& controls, const Controls& base);

/// `toml`, changed only as far as it must be to give `controls` when it is put over `base`. Its
/// comments and order stay. Nothing if it has a mistake, or a layout that cannot take the change.
std::optional<std::string> editControlsToml(std::string_view toml, const Controls& controls,
                                            const Controls& base);

} // namespace tilestride
