#include "ui/art/tilesheet/tile_drag.h"

#include "core/tools/atlas/atlas_select_tool.h"
#include "core/tools/timeline/clip_commands.h"
#include "ui/art/tilesheet/atlas_view.h"
#include "ui/canvas/render/picture_painter.h"

#include <QDrag>
#include <QMouseEvent>
#include <QPainter>

namespace tilestride::ui {
namespace {

class TileDragStarter : public QObject {
public:
    TileDragStarter(AtlasView* view, std::string tool, Workspace& workspace, ImageCache& images)
        : QObject(view),
          m_view(view),
          m_tool(std::move(tool)),
          m_workspace(workspace),
          m_images(images) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress) {
            const AtlasLayout layout(m_workspace.currentSheet());
            const QPointF at = static_cast<QMouseEvent*>(event)->position();
            m_pressed = layout.tileIn(layout.grid().cellAt(m_view->viewport().toPlane(at)));
        } else if (event->type() == QEvent::MouseMove && m_pressed &&
                   m_view->tools().isDragging() && *m_view->tools().current == m_tool &&
                   carriesTilesTo(*m_pressed,
                                  static_cast<QMouseEvent*>(event)->position().toPoint())) {
            start(*m_pressed);
            return true;
        }
        return false;
    }

private:
    bool carriesTilesTo(TileKey pressed, QPoint at) const {
        // A sweep that overshoots the edge by a little is still a sweep.
        constexpr int overshoot = 24;
        if (m_workspace.selectedTiles->contains(pressed)) {
            return !m_view->rect()
                        .adjusted(-overshoot, -overshoot, overshoot, overshoot)
                        .contains(at);
        }
        const QWidget* window = m_view->window();
        const QWidget* under = window->childAt(m_view->mapTo(window, at));
        return under && under->property(DraggedTiles::takerProperty).toBool();
    }

    void start(TileKey pressed) {
        m_view->tools().cancelDrag();
        if (!m_workspace.selectedTiles->contains(pressed)) {
            selectSheetTiles(m_workspace, Region(Rect::at(pressed, {1, 1})));
        }
        QPixmap picture(32, 32);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintThumbnail(painter, m_images,
                       pictureOf(m_workspace.project(), TileRef{*m_workspace.sheet, pressed}),
                       picture.rect());
        painter.end();
        auto* drag = new QDrag(m_view);
        drag->setMimeData(new DraggedTiles(framesOfSelectedTiles(m_workspace)));
        drag->setPixmap(picture);
        drag->exec(Qt::CopyAction);
    }

    AtlasView* m_view;
    std::string m_tool;
    Workspace& m_workspace;
    ImageCache& m_images;
    std::optional<TileKey> m_pressed;
};

} // namespace

DraggedTiles::DraggedTiles(std::vector<Frame> frames) : m_frames(std::move(frames)) {
    setData("application/x-tilestride-tiles", {});
}

void letTilesBeDragged(AtlasView* view, const std::string& tool, Workspace& workspace,
                       ImageCache& images) {
    view->installEventFilter(new TileDragStarter(view, tool, workspace, images));
}

} // namespace tilestride::ui
