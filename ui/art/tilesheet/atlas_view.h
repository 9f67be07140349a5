#pragma once

#include "core/tools/atlas/atlas_layout.h"
#include "core/tools/tool_box.h"
#include "ui/canvas/viewport.h"

#include <QWidget>

namespace tilestride::ui {

class ImageCache;
struct EditorColors;

/// A tile that is in sight and has data of its own.
struct ShownTile {
    const Project& project;
    const TileData& data;
    /// In the widget's pixels, as the painter is.
    QRectF bounds;
    /// Of its picture, in which its collision shapes are given.
    Size size;
};

/// Shows the current sheet. What the pointer does is up to its tools, which work in the pixels of
/// an `AtlasLayout`; what is marked on the tiles is up to its decorations.
class AtlasView : public QWidget {
    Q_OBJECT

public:
    using Decoration = std::function<void(QPainter&, const ShownTile&, const EditorColors&)>;

    AtlasView(Workspace& workspace, ImageCache& images);

    ToolBox& tools() { return m_tools; }
    Viewport& viewport() { return m_viewport; }
    void addDecoration(Decoration decoration);
    std::optional<TileKey> hoveredTile() const;
    /// Where the viewport's centre may be, so that the sheet stays in sight.
    RectF centerRange() const;

    QSize sizeHint() const override { return {280, 260}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followSheet();
    void fitWidth();
    void keepSheetInSight();
    void revealSelection();
    void paintTiles(QPainter& painter, const Tilesheet& sheet, const EditorColors& colors);
    std::optional<Point> hoveredSlot() const;
    QRectF boundsOf(Point slot) const;

    Workspace& m_workspace;
    ImageCache& m_images;
    ToolBox m_tools;
    Viewport m_viewport;
    AtlasLayout m_layout;
    SheetId m_shownSheet;
    /// While the zoom still equals this, the view refits itself to the widget's width.
    double m_fittedZoom = 1;
    std::vector<Decoration> m_decorations;
};

} // namespace tilestride::ui
