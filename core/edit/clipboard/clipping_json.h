#pragma once

#include "core/edit/clipboard/clipping.h"

namespace tilestride {

inline constexpr const char* clippingMimeType = "application/x-tilestride-clipping+json";

/// Spelled as project files are. Both refuse cells that span more than a brush can hold.
Result<std::string> writeClipping(const Clipping& clipping);
Result<Clipping> readClipping(std::string_view text);

} // namespace tilestride
