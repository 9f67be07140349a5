#pragma once

#include "core/io/in_place/save_plan.h"

#include <filesystem>
#include <vector>

namespace tilestride::ldtk {

/// Plans the changes of the project's file, and of those of its levels. Throws `ReadError`.
void planSave(const std::filesystem::path& file, const Project& project, const Project& previous,
              SavePlan& plan);

} // namespace tilestride::ldtk
