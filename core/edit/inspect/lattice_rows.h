#pragma once

#include "core/edit/inspect/things.h"

namespace tilestride {

/// A level's orientation, and what that orientation lets be chosen.
std::vector<Row> latticeRows(const Things<Level>& things);

} // namespace tilestride
