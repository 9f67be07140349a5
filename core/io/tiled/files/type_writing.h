#pragma once

#include "core/io/tiled/export/export_context.h"

#include <filesystem>
#include <string>

namespace tilestride::tiled {

/// The number that a `.tiled-project` gives to a type; 0 if it is not one of its types.
int typeNumberOf(const Foreign& foreign);
void numberType(Foreign& foreign, int number);

/// The members of a `.tiled-project` in `folder` that hold the context's types, and `properties`.
std::string projectTypesText(ExportContext& context, const Properties& properties,
                             const std::filesystem::path& folder);

} // namespace tilestride::tiled
