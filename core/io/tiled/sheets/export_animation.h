#pragma once

#include "core/io/tiled/export/export_context.h"

namespace tilestride::tiled {

/// One cycle of a clip, or all of one that ends, as the animation of a tile of `sheet`. Lists at
/// `place` what is lost, which is all of it if a frame is not one tile of that sheet.
std::vector<AnimationFrame> exportAnimation(const Clip& clip, const Tilesheet& sheet,
                                            const std::string& place, ExportContext& context);

} // namespace tilestride::tiled
