#pragma once

#include "core/model/grid.h"

#include <QDialog>

class QSpinBox;

namespace tilestride::ui {

class OrientationBox;

/// Asks for the first level's size and orientation. The tile size comes with the first atlas.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewProjectDialog(QWidget* parent);

    Size levelSize() const;
    Orientation orientation() const;

private:
    QSpinBox* m_width;
    QSpinBox* m_height;
    OrientationBox* m_orientation;
};

} // namespace tilestride::ui
