#pragma once

#include "core/model/level.h"
#include "ui/kit/theme/editor_colors.h"

class QPainter;

/// What shows how far a level reaches. The painter is in the widget's pixels.
namespace tilestride::ui {

class Viewport;

/// Goes under the layers, and covers the whole canvas.
void paintLevelGround(QPainter& painter, const Level& level, const Viewport& viewport,
                      const EditorColors& colors);
/// Goes over them.
void paintLevelBorder(QPainter& painter, const Level& level, const Viewport& viewport,
                      const EditorColors& colors);

} // namespace tilestride::ui
