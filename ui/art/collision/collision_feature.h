#pragma once

#include "core/edit/ops/collision_ops.h"
#include "ui/kit/context/editor_context.h"

#include <QList>
#include <QString>

class QAction;

namespace tilestride::ui {

/// Collision presets, the collision editor, and the overlay that "view.collision" turns on.
void installCollision(EditorContext& context);

/// One for each preset but solid, which is the toggle "tiles.solid".
QList<QAction*> collisionPresetActions(const ActionTable& actions);

/// A word or two, such as "one-way". Empty if the tile has no collision.
QString describeCollision(const Tilesheet& sheet, TileKey key);

} // namespace tilestride::ui
