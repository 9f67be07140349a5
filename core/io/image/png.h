#pragma once

#include "core/base/geometry.h"

#include <string>
#include <string_view>

namespace tilestride {

/// The bytes of a PNG file, several times sooner than libpng gives them: it tries no filters, which
/// gain little on tiles. `pixels` are laid out as in a `Bitmap`; there are some, and under 2 GiB.
std::string encodePng(Size size, std::string_view pixels);

} // namespace tilestride
