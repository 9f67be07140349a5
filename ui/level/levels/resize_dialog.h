#pragma once

#include "core/model/project.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QLabel;
class QSpinBox;

namespace tilestride::ui {

/// Asks for a level's new size and anchor, and says what would be cut off.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(Project project, Level level, QWidget* parent);

    Rect frame() const;
    bool removesEntities() const;

private:
    QLayout* makeAnchors();
    void describeLoss();

    Project m_project;
    Level m_level;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QButtonGroup* m_anchors;
    QCheckBox* m_removeEntities;
    QLabel* m_loss;
};

} // namespace tilestride::ui
