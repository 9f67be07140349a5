#pragma once

#include "core/tools/collision/collision_editor.h"
#include "core/tools/tool_box.h"
#include "ui/canvas/viewport.h"

#include <QWidget>

namespace tilestride::ui {

class ImageCache;

/// The first selected tile, enlarged, with its collision shapes and the tools that edit them.
class CollisionView : public QWidget {
    Q_OBJECT

public:
    CollisionView(Workspace& workspace, ImageCache& images);

    CollisionEditor& editor() { return m_editor; }
    /// "select", "rectangle" and "polygon".
    ToolBox& tools() { return m_tools; }
    Viewport& viewport() { return m_viewport; }

    QSize sizeHint() const override { return {280, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followTile();

    ImageCache& m_images;
    CollisionEditor m_editor;
    ToolBox m_tools;
    Viewport m_viewport;
    RectF m_fittedTile;
};

} // namespace tilestride::ui
