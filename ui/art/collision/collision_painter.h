#pragma once

#include "core/edit/ops/collision_ops.h"

class QPainter;
class QRectF;
class QTransform;

namespace tilestride::ui {

struct EditorColors;

/// Solid is hatched, one-way ruled under a heavy top edge, and a hazard cross-hatched, each in its
/// own colour. The painter is in the widget's pixels, which `view` maps the shapes to.
void paintCollision(QPainter& painter, const CollisionShapes& shapes, const QTransform& view,
                    const EditorColors& colors);

/// For shapes that are a few pixels across: the box of each, tinted in its colour. They replace
/// what is under them, which is faster than blending.
void paintCollisionBoxes(QPainter& painter, const CollisionShapes& shapes, const QTransform& view,
                         const EditorColors& colors);

/// A small sign in the corner of `tile` that leaves its art in sight: a square for solid, a bar for
/// one-way, a spike for a hazard, and the shapes in miniature if they fill only part of the tile.
void paintCollisionBadge(QPainter& painter, const CollisionShapes& shapes, Size size,
                         const QRectF& tile, const EditorColors& colors);

} // namespace tilestride::ui
