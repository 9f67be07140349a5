#pragma once

#include "core/io/formats/formats.h"

namespace tilestride::ui {

/// The built-in formats, and those that write clips as pictures. None needs a display.
const FormatRegistry& editorFormats();

} // namespace tilestride::ui
