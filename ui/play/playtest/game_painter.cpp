#include "ui/play/playtest/game_painter.h"

#include "ui/canvas/render/scene_painter.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/editor_colors.h"

#include <QPainter>
#include <QWidget>

namespace tilestride::ui {

QTransform shotToWidget(const Shot& shot, const QWidget& view) {
    const double perDevicePixel = 1 / view.devicePixelRatioF();
    return toQt(Transform::scaling({perDevicePixel, perDevicePixel}) *
                Transform::translation(toVec2(shot.screenOrigin)) *
                Transform::scaling({shot.scale, shot.scale}) *
                Transform::translation(-shot.area.origin()));
}

void paintScreenPicture(QPainter& painter, const QWidget& view, const ScreenPicture& picture,
                        ImageCache& images) {
    if (picture.fade.alpha > 0) {
        painter.fillRect(view.rect(), toQt(picture.fade));
    }
    const RectF& area = picture.shot.area;
    painter.save();
    painter.setTransform(shotToWidget(picture.shot, view));
    painter.setClipRect(toQt(area));
    if (picture.isLevel) {
        painter.fillRect(toQt(area), editorColors(view.palette()).levelBackground);
        painter.fillRect(toQt(area), toQt(picture.list.background.value_or(Color::transparent())));
    }
    paintScene(painter, picture.list, images,
               {.area = area, .camera = area.origin(), .designerMarks = false});
    painter.restore();
}

} // namespace tilestride::ui
