#pragma once

#include "core/scene/game/screen.h"

#include <QTransform>

class QPainter;
class QWidget;

namespace tilestride::ui {

class ImageCache;

/// From the pixels of what a shot shows to those of a widget whose device pixels are the screen.
QTransform shotToWidget(const Shot& shot, const QWidget& view);

/// Draws one layer of a game's picture over all of `view`.
void paintScreenPicture(QPainter& painter, const QWidget& view, const ScreenPicture& picture,
                        ImageCache& images);

} // namespace tilestride::ui
