#include "core/io/sprite/sprite.h"

#include "core/base/limits.h"
#include "core/io/file/read_error.h"
#include "core/io/file/warn_once.h"

namespace tilestride {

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

FrameLayout layOutFrames(const Sprite& sprite) {
    FrameLayout layout;
    Point next;
    for (const SpriteFrame& frame : sprite.frames) {
        if (next.x + frame.size.width > limits::imageSide) {
            next = {0, layout.size.height};
        }
        const Rect& placed = layout.frames.emplace_back(Rect::at(next, frame.size));
        next.x = placed.right();
        layout.size = {std::max(layout.size.width, placed.right()),
                       std::max(layout.size.height, placed.bottom())};
        if (layout.size.height > limits::imageSide) {
            break;
        }
    }
    return layout;
}

Result<Bitmap> drawAllFrames(const Sprite& sprite) {
    return catchReadErrors(sprite.file, [&] {
        const FrameLayout layout = layOutFrames(sprite);
        Bitmap picture = Bitmap::blank(layout.size);
        for (std::size_t index = 0; index < layout.frames.size(); ++index) {
            const Bitmap frame = valueOrThrow(sprite.draw(index));
            picture.paste(frame, Rect::at({}, frame.size), layout.frames[index].origin());
        }
        return picture;
    });
}

} // namespace tilestride
