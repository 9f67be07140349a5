#pragma once

#include "core/model/project.h"

#include <QPixmap>

namespace tilestride::ui {

class ImageCache;

/// A square picture of the stamp, `side` pixels wide. Of a large stamp, only its top-left part.
QPixmap stampThumbnail(const Project& project, ImageCache& images, const Stamp& stamp, int side);

} // namespace tilestride::ui
