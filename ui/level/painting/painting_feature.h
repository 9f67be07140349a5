#pragma once

#include "core/tools/paint/paint_options.h"
#include "ui/kit/context/editor_context.h"

#include <memory>

namespace tilestride::ui {

/// The tools that paint tiles, with their commands and options. Gives the options, which the
/// selection tools share.
std::shared_ptr<PaintOptions> installPainting(EditorContext& context);

} // namespace tilestride::ui
