#pragma once

#include "core/scene/draw_list.h"

#include <QImage>

#include <map>

class QPainter;

namespace tilestride::ui {

/// Draws the built-in prefabs that have no art of their own. It keeps the pictures it has made.
class BuiltInPictures {
public:
    /// Says whether the shape is one of them. It leaves the painter changed.
    bool paint(QPainter& painter, const ShapeItem& item, Color tint);

private:
    std::map<std::pair<PrefabId, QRgb>, QImage> m_made;
};

} // namespace tilestride::ui
