#pragma once

#include "core/edit/inspect/things.h"

namespace tilestride {

/// Rows for a level's orientation and for the options specific to that orientation.
std::vector<Row> latticeRows(const Things<Level>& things);

} // namespace tilestride
