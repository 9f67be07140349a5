#include "ui/level/levels/orientation_box.h"

namespace tilestride::ui {

OrientationBox::OrientationBox(Orientation shown) {
    setObjectName("orientation");
    setAccessibleName(tr("Orientation"));
    setToolTip(tr("How the cells lie. Only an orthogonal level can be play-tested."));
    addItems({tr("Orthogonal"), tr("Isometric"), tr("Staggered"), tr("Hexagonal")});
    setCurrentIndex(static_cast<int>(shown));
}

} // namespace tilestride::ui
