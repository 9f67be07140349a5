#include "ui/art/collision/collision_view.h"

#include "core/tools/collision/collision_tools.h"
#include "ui/art/collision/collision_painter.h"
#include "ui/canvas/grid_painter.h"
#include "ui/canvas/overlay_painter.h"
#include "ui/canvas/pan_zoom.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/canvas/render/picture_painter.h"
#include "ui/canvas/tool_input.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"

#include <QPainter>

namespace tilestride::ui {

CollisionView::CollisionView(Workspace& workspace, ImageCache& images)
    : m_images(images), m_editor(workspace), m_tools(workspace) {
    setObjectName("collision.view");
    setAccessibleName(tr("Collision shapes"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(150, 150);
    m_tools.add("select", makeCollisionSelectTool(m_editor));
    m_tools.add("rectangle", makeCollisionRectangleTool(m_editor));
    m_tools.add("polygon", makeCollisionPolygonTool(m_editor));
    new ToolInput(this, m_tools, [this](QPointF at) { return m_viewport.toPlane(at); });
    const auto* panZoom = new PanZoom(this, m_viewport);

    connect(&images, &ImageCache::changed, this, [this] { update(); });
    connect(&m_viewport, &Viewport::changed, this, [this] { update(); });
    listen(m_editor.selectionChanged, this, [this] { update(); });
    listen(m_editor.tilesChanged, this, [this] { m_tools.cancelDrag(); });
    listen(m_tools.changed, this, [this, panZoom] {
        if (!panZoom->isActive()) {
            setCursor(ToolInput::cursorFor(m_tools.overlay().cursor));
        }
        followTile();
    });
}

void CollisionView::followTile() {
    const RectF tile = m_editor.tileBounds();
    if (std::exchange(m_fittedTile, tile) != tile) {
        m_viewport.fit(tile.grown(std::max(tile.width, tile.height) / 32));
    }
    update();
}

void CollisionView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const EditorColors colors = editorColors(palette());
    painter.fillRect(rect(), colors.canvas);
    const Picture picture = m_editor.picture();
    if (!picture) {
        return;
    }
    const QTransform view = m_viewport.transform();
    const QRectF tile = view.mapRect(toQt(m_editor.tileBounds()));
    paintCheckers(painter, tile, colors.checkerLight, colors.checkerDark);
    paintImagePart(painter, m_images.image(*picture.image), picture.source, tile);
    const Grid pixels{{1, 1}};
    const Rect seen = pixels.cellsIn(m_viewport.visibleArea());
    paintGridLines(painter, pixels, seen.intersected(Rect::at({}, picture.source.size())), view,
                   colors.grid);
    paintCollision(painter, m_editor.shapes(), view, colors);
    OverlayPainter(painter, m_editor.document().project(), m_images, colors, view,
                   m_viewport.visibleArea())
        .paint(m_tools.overlay());
}

} // namespace tilestride::ui
