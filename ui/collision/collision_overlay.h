#pragma once

#include "ui/canvas/still_scene.h"

#include <QObject>

namespace tilestride {
class Workspace;
struct Level;
} // namespace tilestride

namespace tilestride::ui {

class LevelCanvas;

/// The collision of a level's cells, as a picture that lasts until an edit or a zoom.
class CollisionOverlay : public QObject {
public:
    CollisionOverlay(const Workspace& workspace, LevelCanvas& canvas);

    bool isShown() const { return m_isShown; }
    void setShown(bool shown);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void paint(QPainter& painter, const Level& level);

    const Workspace& m_workspace;
    LevelCanvas& m_canvas;
    bool m_isShown = false;
    StillScene m_picture;
};

} // namespace tilestride::ui
