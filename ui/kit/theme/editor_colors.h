#pragma once

#include <QColor>

class QPalette;

namespace tilestride::ui {

/// The colours of what the editor paints itself. All are opaque except the grid.
struct EditorColors {
    QColor canvas;
    QColor levelBackground;
    QColor checkerLight;
    QColor checkerDark;
    QColor grid;
    QColor levelBorder;
    QColor selection;
    QColor handle;
    QColor solid;
    QColor oneWay;
    QColor hazard;
    QColor playhead;
    QColor keyframe;
    QColor good;
    QColor warning;
    QColor error;
    QColor dimText;
};

/// Cheap enough to call in every paint event, which keeps a widget in step with the theme.
EditorColors editorColors(const QPalette& palette);

} // namespace tilestride::ui
