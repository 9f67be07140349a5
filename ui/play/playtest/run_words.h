#pragma once

#include "core/play/runs/trail.h"

#include <QString>

namespace tilestride::ui {

/// Such as "2.50 s".
QString describeTicks(std::int64_t ticks);
/// Such as "wins after 2.50 s, with 1 death".
QString describeOutcome(const Trail& trail);

} // namespace tilestride::ui
