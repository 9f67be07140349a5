#pragma once

#include "core/base/result.h"
#include "core/model/level.h"

namespace tilestride {

/// The rules of both games are about rows and columns of boxes.
Result<void> requireOrthogonal(const Level& level);

} // namespace tilestride
