#pragma once

#include "core/base/result.h"
#include "core/model/project.h"

namespace tilestride {

/// One warning for each image file that the project uses and that is not there.
Warnings missingImages(const Project& project);

} // namespace tilestride
