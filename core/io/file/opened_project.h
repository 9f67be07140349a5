#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace tilestride {

/// What every reader of projects, levels and sprites gives.
struct OpenedProject {
    Project project;
    Warnings warnings;
};

} // namespace tilestride
