#include "ui/animation/motion/motion_feature.h"

#include "core/tools/motion/motion_path.h"
#include "core/tools/objects/entity_selection.h"
#include "ui/animation/motion/keyframes_panel.h"
#include "ui/canvas/level_canvas.h"
#include "ui/canvas/overlay_painter.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/shell.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

void paintMotionPath(QPainter& painter, OverlayPainter& overlays, LevelCanvas& canvas,
                     const PlacedEntity& entity) {
    PathOverlay line{.closed = false, .role = OverlayRole::Keyframe};
    Overlay handles;
    for (const PathKey& key : pathKeys(entity)) {
        line.points.push_back(key.position);
        handles.items.emplace_back(HandleOverlay{key.position, HandleShape::Diamond,
                                                 key.key.milliseconds == keyTime(entity.time),
                                                 OverlayRole::Keyframe});
    }
    if (line.points.empty()) {
        return;
    }
    overlays.paint({{line}});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 150));
    painter.setBrush(editorColors(canvas.palette()).keyframe);
    for (const Vec2 dot : pathDots(entity)) {
        painter.drawEllipse(canvas.viewport().toWidget(dot), 2.5, 2.5);
    }
    overlays.paint(handles);
}

void paintAutoKeySign(QPainter& painter, const QWidget& canvas, int milliseconds) {
    const QColor color = editorColors(canvas.palette()).error;
    painter.setPen(QPen(color, 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(canvas.rect());
    const QString text = KeyframesPanel::tr("Auto-key at %1 ms").arg(milliseconds);
    const QRect sign({}, painter.fontMetrics().size(0, text) + QSize(16, 8));
    painter.fillRect(sign, color);
    painter.setPen(canvas.palette().base().color());
    painter.drawText(sign, Qt::AlignCenter, text);
}

} // namespace

void installMotion(EditorContext& context) {
    context.shell.addPanel({"keyframes", KeyframesPanel::tr("Keyframes"), PanelPlace::Bottom},
                           new KeyframesPanel(context));
    listen(context.workspace.autoKey.changed, &context.canvas,
           [&context] { context.canvas.update(); });
    context.canvas.addDecoration(
        [&context](QPainter& painter, OverlayPainter& overlays, const Level&) {
            for (const PlacedEntity& entity : editableSelection(context.workspace)) {
                paintMotionPath(painter, overlays, context.canvas, entity);
            }
            if (*context.workspace.autoKey) {
                paintAutoKeySign(painter, context.canvas, keyTime(*context.workspace.motionTime));
            }
        });
}

} // namespace tilestride::ui
