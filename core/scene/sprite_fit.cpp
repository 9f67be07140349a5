#include "core/scene/sprite_fit.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tilestride {
namespace {

/// Along one axis: the picture's pixels from `first` up to `last` fill the box from `from` to `to`.
struct FitSpan {
    int first = 0;
    int last = 0;
    double from = 0;
    double to = 0;

    bool empty() const {
        constexpr double roundingError = 1e-6;
        return last <= first || to - from < roundingError;
    }
};
using FitSpans = std::array<FitSpan, 3>;

FitSpans anchoredSpans(int pixels, double room, double scale, double anchor, bool cuts) {
    const double length = pixels * scale;
    const double start = (room - length) * std::clamp(anchor, 0.0, 1.0);
    if (!cuts || length <= room) {
        return {{{0, pixels, start, start + length}}};
    }
    const int first = std::min(-floorToInt(start / scale), pixels);
    const int last = std::clamp(floorToInt((room - start) / scale), first, pixels);
    const double from = std::min(start + first * scale, room);
    const double to = std::min(start + last * scale, room);
    return {{{std::max(first - 1, 0), first, 0, from},
             {first, last, from, to},
             {last, std::min(last + 1, pixels), to, room}}};
}

FitSpans slicedSpans(int pixels, double room, std::int64_t before, std::int64_t after) {
    const auto lead = static_cast<int>(std::clamp<std::int64_t>(before, 0, pixels));
    const auto trail = static_cast<int>(std::clamp<std::int64_t>(after, 0, pixels));
    return {{{0, lead, 0, 1.0 * lead},
             {lead, pixels - trail, 1.0 * lead, room - trail},
             {pixels - trail, pixels, room - trail, room}}};
}

std::array<FitSpans, 2> spansAcrossAndDown(Size picture, Vec2 room, SpriteFit fit,
                                           const EntityView& entity) {
    if (fit == SpriteFit::NineSlice) {
        return {slicedSpans(picture.width, room.x, entity.get(field::borderLeft),
                            entity.get(field::borderRight)),
                slicedSpans(picture.height, room.y, entity.get(field::borderTop),
                            entity.get(field::borderBottom))};
    }
    double scale = 1;
    if (fit == SpriteFit::Contain) {
        scale = std::min(room.x / picture.width, room.y / picture.height);
    } else if (fit == SpriteFit::Cover) {
        scale = std::max(room.x / picture.width, room.y / picture.height);
    }
    const bool cuts = fit == SpriteFit::Cover || fit == SpriteFit::Cropped;
    return {anchoredSpans(picture.width, room.x, scale, entity.get(field::anchorX), cuts),
            anchoredSpans(picture.height, room.y, scale, entity.get(field::anchorY), cuts)};
}

} // namespace

void forEachFittedPart(const PictureItem& whole, SpriteFit fit, const EntityView& entity,
                       const std::function<void(const PictureItem&)>& visit) {
    const Rect& source = whole.picture.source;
    if (source.empty() || whole.box.empty()) {
        visit(whole);
        return;
    }
    const auto [across, down] = spansAcrossAndDown(source.size(), whole.box.size(), fit, entity);
    for (const FitSpan& y : down) {
        for (const FitSpan& x : across) {
            if (x.empty() || y.empty()) {
                continue;
            }
            const Rect pixels = Rect::fromEdges(x.first, y.first, x.last, y.last);
            const RectF box = RectF::spanning({x.from, y.from}, {x.to, y.to});
            visit({{whole.picture.image, pixels.translated(source.origin())},
                   whole.transform,
                   box.translated(whole.box.origin()),
                   fit == SpriteFit::NineSlice && box.size() != toVec2(pixels.size())});
        }
    }
}

} // namespace tilestride
