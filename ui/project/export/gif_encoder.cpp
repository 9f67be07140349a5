#include "ui/project/export/gif_encoder.h"

#include "ui/project/export/gif_palette.h"
#include "ui/project/export/gif_timing.h"

#include <QCoreApplication>

#include <cgif.h>

#include <memory>

namespace tilestride::ui {
namespace {

int appendGifBytes(void* bytes, const std::uint8_t* data, std::size_t size) {
    static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(data),
                                            static_cast<qsizetype>(size));
    return 0;
}

/// The whole canvas, with one frame on it.
std::vector<std::uint8_t> indexedCanvas(const ClipPixels& pixels, std::size_t frame,
                                        const GifPalette& palette) {
    const Size canvas = pixels.canvas.size;
    const Rect place = pixels.canvas.places[frame];
    const QImage& image = pixels.images[frame];
    const int scale = place.width / image.width();
    std::vector indices(static_cast<std::size_t>(canvas.width) * canvas.height,
                        GifPalette::transparent);
    for (int y = 0; y < place.height; ++y) {
        auto next = indices.begin() + std::ptrdiff_t{place.y + y} * canvas.width + place.x;
        for (int x = 0; x < image.width(); ++x) {
            next = std::fill_n(next, scale, palette.indexOf(image.pixel(x, y / scale)));
        }
    }
    return indices;
}

bool writeGif(const ClipPixels& pixels, const GifTiming& timing, const Progress& progress,
              QByteArray& bytes) {
    const GifPalette palette(pixels.images);
    std::vector<std::uint8_t> table = palette.table();
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size() / 3);
    // With transparency, cgif has each frame cleared before the next is drawn.
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_HAS_TRANSPARENCY |
                       (timing.plays == 1 ? CGIF_ATTR_NO_LOOP : 0);
    // A GIF counts the plays after the first.
    config.numLoops = static_cast<std::uint16_t>(std::max(timing.plays - 1, 0));
    config.width = static_cast<std::uint16_t>(pixels.canvas.size.width);
    config.height = static_cast<std::uint16_t>(pixels.canvas.size.height);
    config.pWriteFn = appendGifBytes;
    config.pContext = &bytes;

    std::unique_ptr<CGIF, decltype(&cgif_close)> gif(cgif_newgif(&config), cgif_close);
    const auto add = [&](const GifStep& step) {
        std::vector<std::uint8_t> indices = indexedCanvas(pixels, step.frame, palette);
        CGIF_FrameConfig frame{};
        frame.pImageData = indices.data();
        frame.delay = static_cast<std::uint16_t>(step.centiseconds);
        return cgif_addframe(gif.get(), &frame) == CGIF_OK && progress.advance();
    };
    progress.beginStage(timing.steps.size());
    return gif && std::ranges::all_of(timing.steps, add) && cgif_close(gif.release()) == CGIF_OK;
}

} // namespace

Result<QByteArray> encodeGif(const ClipPixels& pixels, const Progress& progress) {
    return gifTiming(pixels.clips.front())
        .and_then([&](const GifTiming& timing) -> Result<QByteArray> {
            if (QByteArray bytes; writeGif(pixels, timing, progress, bytes)) {
                return bytes;
            }
            const QString cause =
                QCoreApplication::translate("ClipExport", "the clip cannot be encoded as GIF");
            return failure({.cause = cause.toStdString()});
        });
}

} // namespace tilestride::ui
