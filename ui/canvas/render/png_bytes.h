#pragma once

#include "core/io/image/png.h"

#include <QImage>

namespace tilestride::ui {

inline std::string pngBytes(QImage image) {
    image.convertTo(QImage::Format_RGBA8888);
    return encodePng({image.width(), image.height()},
                     {reinterpret_cast<const char*>(image.constBits()),
                      static_cast<std::size_t>(image.sizeInBytes())});
}

} // namespace tilestride::ui
