#pragma once

#include "core/io/tiled/export/export_context.h"

namespace tilestride::tiled {

/// A kind of value that Tiled lacks becomes the nearest that it has, and is listed at `place`.
Properties exportProperties(const Properties& properties, const std::string& place,
                            ExportContext& context);

} // namespace tilestride::tiled
