#pragma once

#include "core/anim/time.h"
#include "core/base/result.h"
#include "core/model/project.h"

#include <QImage>

namespace tilestride::ui {

class ImageCache;

struct LevelImageOptions {
    double scale = 1;
    /// Shrinks the picture, if it must, to fit a square of this side.
    std::optional<int> longestSide;
    Time time{};
    bool withObjects = true;
};

/// Whether drawing the level takes fonts, and so a `QGuiApplication`.
bool needsFonts(const Project& project, const Level& level);

/// The whole level on a transparent ground, without parallax. As in Tiled's `tmxrasterizer`, the
/// frame grows to hold the layers' offsets. An error names no file.
Result<QImage> levelImage(const Project& project, const Level& level, ImageCache& images,
                          const LevelImageOptions& options = {});

} // namespace tilestride::ui
