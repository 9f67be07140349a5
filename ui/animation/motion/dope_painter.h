#pragma once

#include "core/tools/motion/dope_layout.h"

class QPainter;
class QWidget;

namespace tilestride::ui {

/// The rows that are in sight, the ruler and the playhead.
void paintDopeSheet(QPainter& painter, const KeyEditor& editor, const DopeLayout& layout,
                    const QWidget& view);

} // namespace tilestride::ui
