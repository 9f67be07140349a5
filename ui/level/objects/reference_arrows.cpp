#include "ui/level/objects/reference_arrows.h"

#include "core/edit/workspace.h"
#include "core/tools/objects/entity_links.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>

namespace tilestride::ui {

namespace {

void paintArrow(QPainter& painter, const QLineF& shaft, const QColor& color) {
    constexpr double barbLength = 10;
    constexpr double barbAngle = 155;
    QList<QLineF> lines{shaft};
    for (const double side : {-1, 1}) {
        lines << QLineF::fromPolar(barbLength, shaft.angle() + side * barbAngle)
                     .translated(shaft.p2());
    }
    const QColor shadow(0, 0, 0, 110);
    for (const QPen& pen : {QPen(shadow, 3.5), QPen(color, 1.5)}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

} // namespace

void installReferenceArrows(EditorContext& context) {
    // Found again only after a change, as the level may be painted sixty times a second.
    const auto links = std::make_shared<std::optional<std::vector<EntityLink>>>();
    const auto forget = [links] { links->reset(); };
    const auto finder = std::make_shared<LinkFinder>();
    listen(context.workspace.document.changed, &context.canvas,
           [finder, forget](const ChangeSet& changes) {
               finder->follow(changes);
               forget();
           });
    listen(context.workspace.motionTime.changed, &context.canvas, forget);
    listen(context.workspace.level.changed, &context.canvas, forget);

    context.canvas.addDecoration([&context, links, finder](QPainter& painter, OverlayPainter&,
                                                           const Level& level) {
        if (!*links) {
            *links =
                finder->links(context.workspace.project(), level, *context.workspace.motionTime);
        }
        const EditorColors colors = editorColors(context.canvas.palette());
        const Viewport& viewport = context.canvas.viewport();
        const auto& selected = *context.workspace.selectedEntities;
        painter.setRenderHint(QPainter::Antialiasing);
        for (const EntityLink& link : **links) {
            if (RectF::spanning(link.from, link.to).touches(viewport.visibleArea())) {
                const bool isSelected = std::ranges::find(selected, link.source) != selected.end();
                paintArrow(painter, {viewport.toWidget(link.from), viewport.toWidget(link.to)},
                           isSelected ? colors.selection : colors.warning);
            }
        }
    });
}

} // namespace tilestride::ui
