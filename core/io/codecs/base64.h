#pragma once

#include "core/base/result.h"

#include <string_view>

namespace tilestride {

/// Blanks may stand anywhere, and the padding may be missing. An error holds a cause only.
Result<std::string> fromBase64(std::string_view text);
std::string toBase64(std::string_view bytes);

} // namespace tilestride
