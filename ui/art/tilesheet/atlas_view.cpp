#include "ui/art/tilesheet/atlas_view.h"

#include "core/edit/workspace.h"
#include "ui/art/tilesheet/atlas_painter.h"
#include "ui/canvas/grid_painter.h"
#include "ui/canvas/overlay_painter.h"
#include "ui/canvas/pan_zoom.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/canvas/render/picture_painter.h"
#include "ui/canvas/tool_input.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

constexpr double atlasBorder = 4;

} // namespace

AtlasView::AtlasView(Workspace& workspace, ImageCache& images)
    : m_workspace(workspace), m_images(images), m_tools(workspace) {
    setObjectName("atlas");
    setAccessibleName(tr("Tiles"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(120, 80);
    auto* input =
        new ToolInput(this, m_tools, [this](QPointF at) { return m_viewport.toPlane(at); });
    new PanZoom(this, m_viewport);

    connect(&images, &ImageCache::changed, this, [this] { update(); });
    connect(&m_viewport, &Viewport::changed, this, [this, input] {
        keepSheetInSight();
        input->repeatMove();
        update();
    });
    listen(m_tools.changed, this, [this] {
        // A stroke in the level changes nothing here, and has no time to spare.
        if (!m_workspace.document.inTransaction() || underMouse() || hasFocus()) {
            update();
        }
    });
    listen(workspace.selectedTiles.changed, this, [this] { revealSelection(); });
    listen(workspace.sheet.changed, this, [this] { followSheet(); });
    listen(workspace.document.changed, this, [this](const ChangeSet& changes) {
        if (changes.replaced || !changes.sheets.empty()) {
            followSheet();
        }
    });
    followSheet();
}

void AtlasView::addDecoration(Decoration decoration) {
    m_decorations.push_back(std::move(decoration));
}

std::optional<TileKey> AtlasView::hoveredTile() const {
    const auto slot = hoveredSlot();
    return slot ? m_layout.tileIn(*slot) : std::nullopt;
}

void AtlasView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const EditorColors colors = editorColors(palette());
    painter.fillRect(rect(), colors.canvas);
    if (const Tilesheet* sheet = m_workspace.currentSheet()) {
        paintTiles(painter, *sheet, colors);
    }
    if (const auto slot = hoveredSlot()) {
        painter.fillRect(boundsOf(*slot), withAlpha(colors.handle, 70));
    }
    OverlayPainter(painter, m_workspace.project(), m_images, colors, m_viewport.transform(),
                   m_viewport.visibleArea())
        .paint(m_tools.overlay());
    if (hasFocus()) {
        painter.setPen(withAlpha(colors.selection, 140));
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

void AtlasView::paintTiles(QPainter& painter, const Tilesheet& sheet, const EditorColors& colors) {
    const Rect seen =
        m_layout.grid().cellsIn(m_viewport.visibleArea()).intersected(m_layout.allSlots());
    if (sheet.kind == SheetKind::Atlas) {
        paintAtlasImage(painter, m_images.image(sheet.image), sheet.image.size, m_viewport, colors);
    }
    paintGridLines(painter, m_layout.grid(), seen, m_viewport.transform(), colors.grid);
    const auto paintSlot = [&](Point slot) {
        const auto key = m_layout.tileIn(slot);
        if (!key || !sheet.tiles.contains(*key)) {
            return;
        }
        const Picture picture = sheet.pictureOf(*key);
        QRectF bounds = boundsOf(slot);
        if (sheet.kind == SheetKind::Collection) {
            const QRectF frame = bounds.adjusted(2, 2, -2, -2);
            paintThumbnail(painter, m_images, picture, frame);
            bounds = thumbnailBounds(painter, picture.source.size(), frame);
        }
        for (const Decoration& decorate : m_decorations) {
            painter.save();
            decorate(painter,
                     {m_workspace.project(), sheet.tile(*key), bounds, picture.source.size()},
                     colors);
            painter.restore();
        }
    };
    if (sheet.kind == SheetKind::Collection) {
        Region(seen).forEachCell(paintSlot);
        return;
    }
    // A large atlas has far more tiles in sight than it lists.
    for (const auto& [key, data] : sheet.tiles) {
        if (seen.contains(key)) {
            paintSlot(key);
        }
    }
}

void AtlasView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_viewport.zoom() == m_fittedZoom) {
        fitWidth();
    }
}

void AtlasView::followSheet() {
    const Size before = m_layout.pixelSize();
    m_layout = AtlasLayout(m_workspace.currentSheet());
    const SheetId shown = std::exchange(m_shownSheet, *m_workspace.sheet);
    if (shown != m_shownSheet || before != m_layout.pixelSize()) {
        m_tools.cancelDrag();
        fitWidth();
    }
    update();
}

void AtlasView::fitWidth() {
    constexpr double largest = 4;
    // A long strip of frames is scrolled, since all of it at once would be a thin line.
    constexpr double leastHeight = 32;
    const Size sheet = m_layout.pixelSize();
    const double zoom = std::max((width() - 2 * atlasBorder) / std::max(1, sheet.width),
                                 std::min(1.0, leastHeight / std::max(1, sheet.height)));
    m_viewport.setView({}, zoom >= 1 ? std::min(std::floor(zoom), largest) : zoom);
    m_fittedZoom = m_viewport.zoom();
}

RectF AtlasView::centerRange() const {
    const Vec2 sheet = toVec2(m_layout.pixelSize());
    const Vec2 half =
        (toVec2(fromQt(size())) / 2 - Vec2{atlasBorder, atlasBorder}) / m_viewport.zoom();
    // A sheet that fits is centred across, and begins at the top.
    const Vec2 least{std::min(half.x, sheet.x / 2), half.y};
    return RectF::spanning(
        least, {std::max(least.x, sheet.x - half.x), std::max(least.y, sheet.y - half.y)});
}

void AtlasView::keepSheetInSight() {
    const RectF range = centerRange();
    const Vec2 center = m_viewport.center();
    const Vec2 allowed{std::clamp(center.x, range.x, range.right()),
                       std::clamp(center.y, range.y, range.bottom())};
    if (allowed != center) {
        m_viewport.centerOn(allowed);
    }
}

void AtlasView::revealSelection() {
    const Rect selected = m_layout.slotsOf(*m_workspace.selectedTiles).bounds();
    const RectF bounds = m_layout.grid().boundsOf(selected);
    if (!selected.empty() && !m_viewport.visibleArea().touches(bounds.grown(-1))) {
        m_viewport.centerOn(bounds.center());
    }
    update();
}

std::optional<Point> AtlasView::hoveredSlot() const {
    const auto& pointer = m_tools.pointer();
    if (!pointer) {
        return std::nullopt;
    }
    const Point slot = m_layout.grid().cellAt(pointer->position);
    return m_layout.tileIn(slot) ? std::optional(slot) : std::nullopt;
}

QRectF AtlasView::boundsOf(Point slot) const {
    return m_viewport.transform().mapRect(toQt(m_layout.boundsOf(slot)));
}

} // namespace tilestride::ui
