#pragma once

#include "core/model/value.h"

#include <QWidget>

namespace tilestride::ui {

/// A jump on a grid of tiles.
class JumpArcView : public QWidget {
    Q_OBJECT

public:
    JumpArcView();

    /// In tiles from where the feet leave the ground; up is positive.
    void setArc(Points arc);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Points m_arc;
};

} // namespace tilestride::ui
