#pragma once

#include "core/tools/motion/key_editor.h"

#include <QPushButton>

class QComboBox;

namespace tilestride::ui {

class CurveEditor;

/// Names the easing of the selected keys, and opens a popup in which to change it.
class EasingButton : public QPushButton {
    Q_OBJECT

public:
    explicit EasingButton(KeyEditor& editor);

    static QString nameOf(const Easing& easing);

private:
    static QStringList curveNames();
    static QStringList modeNames();
    void follow();

    KeyEditor& m_editor;
    Easing m_easing;
    QComboBox* m_curve;
    QComboBox* m_mode;
    CurveEditor* m_graph;
};

} // namespace tilestride::ui
