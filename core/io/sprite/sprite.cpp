#include "core/io/sprite/sprite.h"

#include "core/base/limits.h"
#include "core/io/file/read_error.h"
#include "core/io/file/warn_once.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

/// The frame in each place of the picture, if any. None is there twice.
std::vector<std::optional<std::size_t>> placedFrames(std::size_t count,
                                                     const FrameArrangement& arrangement) {
    if (arrangement.firstOnly) {
        return {std::size_t{0}};
    }
    std::vector<std::optional<std::size_t>> places;
    std::vector<bool> isPlaced(count);
    for (const int listed : arrangement.order) {
        const auto frame = static_cast<std::size_t>(listed);
        places.emplace_back();
        if (frame < count && !isPlaced[frame]) {
            isPlaced[frame] = true;
            places.back() = frame;
        }
    }
    for (std::size_t frame = 0; frame < count; ++frame) {
        if (!isPlaced[frame]) {
            places.emplace_back(frame);
        }
    }
    return places;
}

} // namespace

std::vector<std::size_t> SpriteTag::frames() const {
    std::vector<std::size_t> all;
    for (const FrameRun& run : runs) {
        for (std::size_t frame = run.first; frame <= run.last; ++frame) {
            all.push_back(frame);
        }
    }
    return all;
}

const SliceKey* SpriteSlice::keyAt(std::size_t frame) const {
    const auto later = std::ranges::upper_bound(keys, frame, {}, &SliceKey::frame);
    return later == keys.begin() || std::prev(later)->bounds.empty() ? nullptr : &*std::prev(later);
}

void Sprite::addTag(SpriteTag tag, const std::string& place) {
    const auto overruns = [this](const FrameRun& run) { return run.last >= frames.size(); };
    const auto isVoid = [this](const FrameRun& run) {
        return run.first > run.last || run.first >= frames.size();
    };
    if (std::ranges::any_of(tag.runs, overruns) || std::ranges::any_of(tag.runs, isVoid)) {
        warnOnce(warnings, {file, place, "an animation names frames that are not there"});
    }
    std::erase_if(tag.runs, isVoid);
    for (FrameRun& run : tag.runs) {
        run.last = std::min(run.last, frames.size() - 1);
    }
    if (!tag.runs.empty()) {
        tags.push_back(std::move(tag));
    }
}

std::optional<FrameLayout> tryToLayOutFrames(const Sprite& sprite,
                                             const FrameArrangement& arrangement) {
    const Size usual = sprite.frames.front().size;
    const int side = arrangement.squareSide;
    FrameLayout layout{{side * usual.width, side * usual.height},
                       std::vector<Rect>(sprite.frames.size())};
    const int rowWidth = side > 0 ? layout.size.width : limits::imageSide;
    Point next;
    int bottom = 0;
    for (const auto frame : placedFrames(sprite.frames.size(), arrangement)) {
        const Size size = frame ? sprite.frames[*frame].size : usual;
        if (next.x + size.width > rowWidth) {
            next = {0, bottom};
        }
        const Rect placed = Rect::at(next, size);
        if (frame) {
            layout.frames[*frame] = placed;
        }
        next.x = placed.right();
        bottom = std::max(bottom, placed.bottom());
        layout.size = {std::max(layout.size.width, next.x), std::max(layout.size.height, bottom)};
        if (std::max(layout.size.width, layout.size.height) > limits::imageSide) {
            return std::nullopt;
        }
    }
    return layout;
}

FrameLayout layOutFrames(const Sprite& sprite, const FrameArrangement& arrangement) {
    std::optional<FrameLayout> layout = tryToLayOutFrames(sprite, arrangement);
    if (!layout) {
        throw ReadError({},
                        fmt::format("its {0} frames do not fit in a picture of {1} x {1} pixels",
                                    sprite.frames.size(), limits::imageSide));
    }
    return std::move(*layout);
}

Result<Bitmap> drawAllFrames(const Sprite& sprite, const FrameArrangement& arrangement) {
    return catchReadErrors(sprite.file, [&] {
        const FrameLayout layout = layOutFrames(sprite, arrangement);
        Bitmap picture = Bitmap::blank(layout.size);
        for (std::size_t index = 0; index < layout.frames.size(); ++index) {
            if (const Rect& place = layout.frames[index]; !place.empty()) {
                picture.paste(valueOrThrow(sprite.draw(index)), Rect::at({}, place.size()),
                              place.origin());
            }
        }
        return picture;
    });
}

} // namespace tilestride
