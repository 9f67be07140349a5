#pragma once

#include "core/model/project.h"

#include <QPixmap>

class QPainter;
class QPalette;
class QWidget;

namespace tilestride::ui {

class ImageCache;

/// One cell of a pattern: the value's colour, a dot for a group, a ring for any value, and a cross
/// over what is forbidden.
void paintCellTest(QPainter& painter, const QRectF& box, const CellTest& test,
                   const ValueLayer& values, const QPalette& palette);
/// A square picture, `side` pixels wide.
QPixmap variantPicture(const Project& project, ImageCache& images, const RuleVariant& variant,
                       int side);
/// Its pattern beside its first variants, each `side` pixels high.
QPixmap rulePicture(const Project& project, ImageCache& images, const TileRule& rule,
                    const ValueLayer& values, const QWidget& shownIn, int side);
inline constexpr int variantsInRulePicture = 2;

} // namespace tilestride::ui
