#pragma once

#include "core/model/level.h"

#include <QDialog>

class QComboBox;
class QSpinBox;

namespace tilestride::ui {

class OrientationBox;

/// Asks for the kind of game, and the first level's size and orientation. The tile size comes with
/// the first atlas.
class NewProjectDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewProjectDialog(QWidget* parent);

    /// None for maps that are not played here.
    std::optional<LevelMode> mode() const;
    Size levelSize() const;
    Orientation orientation() const;

private:
    QComboBox* m_mode;
    QSpinBox* m_width;
    QSpinBox* m_height;
    OrientationBox* m_orientation;
};

} // namespace tilestride::ui
