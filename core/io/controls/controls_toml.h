#pragma once

#include "core/base/result.h"
#include "core/play/controls/controls.h"

namespace tilestride {

/// `base` with what the text says put over it. An error has the line, but no file.
Result<Controls> parseControls(std::string_view toml, Controls base);

/// The actions and axes in which `controls` differs from `base`.
std::string controlsToToml(const Controls& controls, const Controls& base);

} // namespace tilestride
