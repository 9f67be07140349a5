#include "core/io/sheet/sheet_cutter.h"

namespace tilestride {
namespace {

Bitmap cutFrame(const Bitmap& packed, const FrameCut& cut) {
    Bitmap frame = Bitmap::blank(cut.canvas);
    if (!cut.rotated) {
        frame.paste(packed, cut.stored, cut.onCanvas);
        return frame;
    }
    const Rect shown =
        Rect::at(cut.onCanvas, cut.stored.size()).intersected(Rect::at({}, cut.canvas));
    for (int y = shown.y; y < shown.bottom(); ++y) {
        for (int x = shown.x; x < shown.right(); ++x) {
            const Point own = Point{x, y} - cut.onCanvas;
            const Point source = cut.stored.origin() + Point{cut.stored.height - 1 - own.y, own.x};
            if (Rect::at({}, packed.size).contains(source)) {
                frame.at({x, y}) = packed.at(source);
            }
        }
    }
    return frame;
}

} // namespace

std::function<Result<Bitmap>(std::size_t)> frameCutter(std::filesystem::path image,
                                                       std::vector<FrameCut> cuts) {
    return [image = std::move(image), cuts = std::move(cuts),
            packed = std::optional<Result<Bitmap>>()](std::size_t index) mutable {
        if (!packed) {
            packed = readBitmap(image);
        }
        return packed->map([&](const Bitmap& bitmap) { return cutFrame(bitmap, cuts[index]); });
    };
}

} // namespace tilestride
