#pragma once

#include "ui/art/tilesheet/atlas_view.h"

namespace tilestride::ui {

/// Hatches a tile's collision shapes, with a pattern and a colour for each kind.
void paintCollisionMark(QPainter& painter, const ShownTile& tile, const EditorColors& colors);

/// A play sign in the corner of a tile that plays a clip.
void paintClipBadge(QPainter& painter, const ShownTile& tile, const EditorColors& colors);

} // namespace tilestride::ui
