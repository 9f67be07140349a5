#include "ui/clip_export/clip_export.h"

#include "core/edit/ops/image_ops.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_paths.h"
#include "core/io/sheet/sheet_json.h"
#include "ui/clip_export/gif_encoder.h"
#include "ui/context/conversions.h"

#include <QBuffer>

namespace tilestride::ui {
namespace {

Error exportError(const std::filesystem::path& file, const char* cause) {
    return {file, {}, translated(cause).toStdString()};
}

/// Gives an error that names no file this one.
auto blaming(const std::filesystem::path& file) {
    return [&file](Error error) {
        if (error.file.empty()) {
            error.file = file;
        }
        return error;
    };
}

Result<> writeSparingImages(const Project& project, const std::vector<FileContent>& files,
                            const Progress& progress) {
    for (const std::filesystem::path& image : imagePathsOf(project)) {
        for (const FileContent& file : files) {
            if (isSameFile(image, file.path)) {
                return failure(exportError(
                    file.path,
                    translatable("it is one of the project's own images; choose another name")));
            }
        }
    }
    return writeFilesTogether(files, [&] { return progress.commit(); });
}

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.begin(), bytes.end()};
}

/// Frames with the same pixels share one picture.
struct SharedPictures {
    explicit SharedPictures(const ClipPixels& pixels) {
        QMultiHash<std::size_t, std::size_t> byHash;
        for (std::size_t frame = 0; frame < pixels.images.size(); ++frame) {
            const QImage& image = pixels.images[frame];
            const auto hash = qHash(QByteArrayView(image.constBits(), image.sizeInBytes()));
            const auto [first, last] = std::as_const(byHash).equal_range(hash);
            const auto same =
                std::find_if(first, last, [&](std::size_t i) { return images[i] == image; });
            ofFrame.push_back(same == last ? images.size() : *same);
            if (same == last) {
                byHash.insert(hash, images.size());
                images.push_back(image);
                sizes.push_back(pixels.canvas.places[frame].size());
            }
        }
    }

    std::vector<QImage> images;
    /// Scaled.
    std::vector<Size> sizes;
    std::vector<std::size_t> ofFrame;
};

/// Null if there is not enough memory.
QImage sheetImage(const SharedPictures& pictures, const Arrangement& packing) {
    QImage sheet(toQt(packing.size), QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    for (std::size_t i = 0; i < pictures.images.size() && !sheet.isNull(); ++i) {
        const QImage& image = pictures.images[i];
        const Rect place = packing.places[i];
        const int scale = place.width / image.width();
        for (int y = 0; y < place.height; ++y) {
            QRgb* next = reinterpret_cast<QRgb*>(sheet.scanLine(place.y + y)) + place.x;
            for (int x = 0; x < image.width(); ++x) {
                next = std::fill_n(next, scale, image.pixel(x, y / scale));
            }
        }
    }
    return sheet;
}

std::vector<PackedClip> packedClips(const ClipPixels& pixels, const SharedPictures& pictures,
                                    const Arrangement& packing) {
    std::vector<PackedClip> clips;
    std::size_t i = 0;
    for (const Clip& clip : pixels.clips) {
        clips.push_back({clip.name, clip.direction, clip.repeat});
        for (const Frame& frame : clip.frames) {
            clips.back().frames.push_back({frame, pixels.shapes[i].pivot,
                                           packing.places[pictures.ofFrame[i]],
                                           pixels.canvas.places[i]});
            ++i;
        }
    }
    return clips;
}

Result<> writeSheet(const Project& project, const ClipPixels& pixels, const ClipExport& options,
                    const SheetFiles& files, const Progress& progress) {
    const SharedPictures pictures(pixels);
    const auto packing = packFrames(pictures.sizes, options.padding);
    if (!packing) {
        return failure(pictureTooLarge());
    }
    QBuffer png;
    if (!sheetImage(pictures, *packing).save(&png, "PNG")) {
        return failure(
            exportError(files.png, translatable("the picture cannot be encoded as PNG")));
    }
    const std::string json =
        sheetJson({toUtf8(files.png.filename()), packing->size, pixels.canvas.size, options.scale,
                   packedClips(pixels, pictures, *packing)});
    return writeSparingImages(project, {{files.png, viewOf(png.data())}, {files.json, json}},
                              progress);
}

} // namespace

Result<> exportGif(const Project& project, ImageCache& images, const ClipExport& options,
                   const std::filesystem::path& file, const Progress& progress) {
    if (options.clips.size() > 1) {
        return failure(exportError(file, translatable("a GIF holds only one clip")));
    }
    return cutClips(project, images, options.clips, options.scale)
        .and_then([&](const ClipPixels& pixels) { return encodeGif(pixels, progress); })
        .and_then([&](const QByteArray& gif) {
            return writeSparingImages(project, {{file, viewOf(gif)}}, progress);
        })
        .map_error(blaming(file));
}

SheetFiles SheetFiles::named(const std::filesystem::path& file) {
    std::filesystem::path beside = file;
    if (equalsIgnoringCase(toUtf8(file.extension()), ".png")) {
        return {beside.replace_extension(".json"), file};
    }
    return {file, beside.replace_extension(".png")};
}

Result<> exportSheet(const Project& project, ImageCache& images, const ClipExport& options,
                     const SheetFiles& files, const Progress& progress) {
    return cutClips(project, images, options.clips, options.scale)
        .and_then([&](const ClipPixels& pixels) {
            return writeSheet(project, pixels, options, files, progress);
        })
        .map_error(blaming(files.json));
}

} // namespace tilestride::ui
