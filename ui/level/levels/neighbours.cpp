#include "ui/level/levels/neighbours.h"

#include "core/edit/ops/level_ops.h"
#include "core/tools/objects/object_tools.h"
#include "ui/canvas/level_canvas.h"
#include "ui/canvas/overlay_painter.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/remembered_toggle.h"
#include "ui/level/levels/thumbnail_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace tilestride::ui {
namespace {

class Neighbours : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Neighbours)

public:
    Neighbours(EditorContext& context, LevelThumbnails& thumbnails)
        : QObject(&context.canvas), m_context(context), m_thumbnails(thumbnails) {
        LevelCanvas& canvas = context.canvas;
        canvas.installEventFilter(this);
        canvas.addDecoration(std::bind_front(&Neighbours::paint, this));
        connect(&thumbnails, &LevelThumbnails::changed, &canvas, &LevelCanvas::updateMarks);
        listen(context.workspace.level.changed, this, [this] { m_found.reset(); });
        listen(context.workspace.document.changed, this, [this](const ChangeSet& changes) {
            if (changes.replaced || changes.levelList) {
                m_found.reset();
            }
        });
        addRememberedToggle(context,
                            {.id = "view.neighbours",
                             .text = tr("Neighbouring Levels"),
                             .menu = Menu::View,
                             .group = 20,
                             .checked = [this] { return m_isShown; }},
                            [this](bool shown) {
                                m_isShown = shown;
                                m_context.canvas.updateMarks();
                            });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool isDouble = event->type() == QEvent::MouseButtonDblClick;
        if (!isDouble && event->type() != QEvent::MouseButtonPress) {
            return false;
        }
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const Viewport& viewport = m_context.canvas.viewport();
        const Vec2 point = viewport.toPlane(mouse.position());
        for (const auto& [level, shift] : shown()) {
            if (mouse.button() != Qt::LeftButton || !pixelBounds(*level).contains(point - shift)) {
                continue;
            }
            if (isDouble) {
                m_context.canvas.setViewOf(level->id, {viewport.center() - shift, viewport.zoom()});
                m_context.workspace.level.set(level->id);
            }
            // The first click of the two must not leave an object out here.
            return isDouble || (isObjectToolCurrent(m_context.tools) &&
                                *m_context.tools.current != tool::selectObjects);
        }
        return false;
    }

private:
    /// Each with where its pixels begin among those of the current level.
    std::vector<std::pair<const Level*, Vec2>> shown() {
        const Project& project = m_context.workspace.project();
        const Level* current = m_context.workspace.currentLevel();
        // An unbounded level can be painted wherever another might lie.
        if (!m_isShown || !current || current->unbounded) {
            return {};
        }
        if (!m_found) {
            std::ranges::transform(neighboursOf(project, *current),
                                   std::back_inserter(m_found.emplace()), &Level::id);
        }
        std::vector<std::pair<const Level*, Vec2>> levels;
        for (const LevelId id : *m_found) {
            if (const Level* level = project.levels.find(id)) {
                levels.emplace_back(level, toVec2(level->worldPosition - current->worldPosition));
            }
        }
        return levels;
    }

    void paint(QPainter& painter, OverlayPainter& overlays, const Level& /*current*/) {
        constexpr double dimmed = 0.4;
        const Viewport& viewport = m_context.canvas.viewport();
        for (const auto& [level, shift] : shown()) {
            const RectF bounds = pixelBounds(*level).translated(shift);
            if (!bounds.touches(viewport.visibleArea())) {
                continue;
            }
            const double zoom = viewport.zoom() * m_context.canvas.devicePixelRatioF();
            painter.setOpacity(dimmed);
            paintLevelCard(painter, *level, m_thumbnails.get(*level, zoom),
                           viewport.transform().translate(shift.x, shift.y),
                           m_context.canvas.palette());
            painter.setOpacity(1);
            const RectF seen = fromQt(toQt(bounds).intersected(toQt(viewport.visibleArea())));
            if (std::min(seen.width, seen.height) * viewport.zoom() > 60) {
                overlays.paint({{LabelOverlay{seen.center(), level->name, true}}});
            }
        }
    }

    EditorContext& m_context;
    LevelThumbnails& m_thumbnails;
    std::optional<std::vector<LevelId>> m_found;
    bool m_isShown = true;
};

} // namespace

void installNeighbours(EditorContext& context, LevelThumbnails& thumbnails) {
    new Neighbours(context, thumbnails);
}

} // namespace tilestride::ui
