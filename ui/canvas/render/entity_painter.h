#pragma once

#include "core/scene/draw_list.h"

class QImage;
class QPainter;

namespace tilestride::ui {

/// Short cuts that leave the painter as it was. Each says whether it could draw the item.
bool paintIfUpright(QPainter& painter, const PictureItem& item, const QImage& image);
/// For a shape that zooming out has made too small to have an outline.
bool paintIfSpeck(QPainter& painter, const ShapeItem& item, Color tint, double zoom);

/// Each of these leaves the painter changed; the caller saves and restores it.
void paintPictureItem(QPainter& painter, const PictureItem& item, const QImage& image);
void paintShapeItem(QPainter& painter, const ShapeItem& item, Color tint);
void paintTextItem(QPainter& painter, const TextItem& item, Color tint);
void paintFillItem(QPainter& painter, const FillItem& item, Color tint);

} // namespace tilestride::ui
