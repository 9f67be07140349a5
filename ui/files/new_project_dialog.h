#pragma once

#include "core/base/geometry.h"

#include <QDialog>

class QSpinBox;

namespace tilestride::ui {

/// Asks for the first level's size. The tile size comes with the first atlas.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewProjectDialog(QWidget* parent);

    Size levelSize() const;

private:
    QSpinBox* m_width;
    QSpinBox* m_height;
};

} // namespace tilestride::ui
