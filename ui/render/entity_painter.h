#pragma once

#include "core/scene/draw_list.h"

class QImage;
class QPainter;

/// Each leaves the painter changed; the caller saves and restores it.
namespace tilestride::ui {

void paintPictureItem(QPainter& painter, const PictureItem& item, const QImage& image);
void paintShapeItem(QPainter& painter, const ShapeItem& item, Color tint);
void paintTextItem(QPainter& painter, const TextItem& item, Color tint);
void paintFillItem(QPainter& painter, const FillItem& item, Color tint);

} // namespace tilestride::ui
