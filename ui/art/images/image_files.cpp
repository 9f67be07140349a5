#include "ui/art/images/image_files.h"

#include "core/base/limits.h"
#include "core/io/image/bitmap.h"
#include "core/io/image/image_size.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/kit/context/conversions.h"

#include <QFile>
#include <QImageReader>
#include <QtEndian>

namespace tilestride::ui {
namespace {

/// Qt refuses a PNG that is cut short, but makes what it can of a JPEG or a BMP.
bool isCutShort(const std::filesystem::path& path) {
    QFile file(toQt(path));
    if (!file.open(QIODevice::ReadOnly)) {
        return true;
    }
    constexpr int bmpHeader = 6;
    const QByteArray start = file.peek(bmpHeader);
    if (start.startsWith("BM") && start.size() == bmpHeader) {
        return file.size() < qFromLittleEndian<quint32>(start.sliced(2).constData());
    }
    if (start.startsWith("\xff\xd8")) {
        const QByteArray bytes = file.readAll();
        const qsizetype lastScan = bytes.lastIndexOf("\xff\xda");
        const qsizetype endOfImage = bytes.lastIndexOf("\xff\xd9");
        return endOfImage < lastScan;
    }
    return false;
}

} // namespace

Size sizeOnDisk(const std::filesystem::path& path) {
    if (isSpriteFile(path)) {
        return withActualSize({path}).size;
    }
    QImageReader reader(toQt(path));
    reader.setDecideFormatFromContent(true);
    return fromQt(reader.size().expandedTo({0, 0}));
}

ImageSizes sizesOnDisk(const ImagePaths& paths) {
    ImageSizes sizes;
    for (const std::filesystem::path& path : paths) {
        if (!isExistingFile(path)) {
            continue;
        }
        const Size size = sizeOnDisk(path);
        if (!size.empty() && std::max(size.width, size.height) <= limits::imageSide) {
            sizes.emplace(path, size);
        }
    }
    return sizes;
}

QImage loadFinishedImage(const std::filesystem::path& path) {
    return isCutShort(path) ? QImage() : loadImage(path).value_or(QImage());
}

bool isExistingFile(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

} // namespace tilestride::ui
