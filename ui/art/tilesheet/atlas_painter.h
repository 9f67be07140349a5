#pragma once

#include "core/model/tilesheet.h"

#include <QImage>

class QPainter;

namespace tilestride::ui {

class Viewport;
struct EditorColors;

/// The part of an atlas that is in sight, on chequers. A null image gives a placeholder.
/// Here and below, the painter is in the widget's pixels.
void paintAtlasImage(QPainter& painter, const QImage& image, Size size, const Viewport& viewport,
                     const EditorColors& colors);

/// Outlines the tiles that `slicing` cuts, and dims the pixels that it leaves over.
void paintSlicing(QPainter& painter, const Slicing& slicing, Size image, const Viewport& viewport,
                  const EditorColors& colors);

} // namespace tilestride::ui
