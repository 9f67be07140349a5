#pragma once

#include "core/model/grid.h"

#include <QComboBox>

namespace tilestride::ui {

class OrientationBox : public QComboBox {
    Q_OBJECT

public:
    explicit OrientationBox(Orientation shown = Orientation::Orthogonal);

    Orientation orientation() const { return static_cast<Orientation>(currentIndex()); }
};

} // namespace tilestride::ui
