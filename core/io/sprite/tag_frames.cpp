#include "core/io/sprite/tag_frames.h"

#include "core/base/text.h"
#include "core/io/sprite/sprite_notes.h"

#include <fmt/core.h>

#include <ranges>

namespace tilestride {
namespace {

std::string rectNote(const Rect& rect) {
    return fmt::format("{} {} {} {};", rect.x, rect.y, rect.width, rect.height);
}

std::optional<std::size_t> numberNoted(const Foreign& notes, std::string_view key) {
    return parseInteger<std::size_t>(note::read(notes, key));
}

/// A slice of this name only marks a spot, and is no box.
bool marksPivot(const SpriteSlice& slice) {
    return equalsIgnoringCase(slice.name, "pivot");
}

std::optional<Vec2> pivotAt(const Sprite& sprite, std::size_t index) {
    std::optional<Vec2> pivot = sprite.frames[index].pivot;
    for (const SpriteSlice& slice : sprite.slices) {
        const SliceKey* key = slice.keyAt(index);
        if (key && (marksPivot(slice) || (key->pivot && !pivot))) {
            pivot = key->pivot ? toVec2(key->bounds.origin() + *key->pivot)
                               : toRectF(key->bounds).center();
        }
    }
    return pivot;
}

void followBoxes(Frame& frame, const Sprite& sprite, std::size_t index) {
    std::map<std::string, std::vector<Rect>> boxes;
    for (const auto& [name, text] : note::group(frame.foreign, note::box)) {
        boxes.try_emplace(name);
    }
    for (const SpriteSlice& slice : sprite.slices) {
        if (const SliceKey* key = slice.keyAt(index); key && !marksPivot(slice)) {
            boxes[slice.name].push_back(key->bounds);
        }
    }
    for (const auto& [name, rects] : boxes) {
        std::string text;
        for (const Rect& rect : rects) {
            text += rectNote(rect);
        }
        if (note::write(frame.foreign, std::string(note::box) + name, text)) {
            std::erase_if(frame.boxes,
                          [&own = name](const HitBox& box) { return box.name == own; });
            for (const Rect& rect : rects) {
                frame.boxes.push_back({name, toRectF(rect)});
            }
        }
    }
}

void followFrame(Frame& frame, const Sprite& sprite, std::size_t index, const Frame& picture) {
    if (note::write(frame.foreign, note::area, rectNote(picture.area))) {
        frame.sheet = picture.sheet;
        frame.area = picture.area;
        frame.unit = picture.unit;
    }
    const int milliseconds = sprite.frames[index].milliseconds;
    if (note::write(frame.foreign, note::duration, std::to_string(milliseconds))) {
        frame.milliseconds = milliseconds;
    }
    const std::optional<Vec2> pivot = pivotAt(sprite, index);
    if (note::write(frame.foreign, note::pivot,
                    pivot ? fmt::format("{} {}", pivot->x, pivot->y) : "")) {
        frame.pivot = pivot;
    }
    followBoxes(frame, sprite, index);
}

/// Empty for a frame that the user made, or pasted from another clip.
std::optional<std::size_t> stepOf(const Frame& frame, const Clip& clip) {
    return note::read(frame.foreign, note::tag) == note::read(clip.foreign, note::tag)
               ? numberNoted(frame.foreign, note::step)
               : std::nullopt;
}

/// New steps come after the last of the old ones. Those that the user deleted stay away.
void followLength(Clip& clip, std::size_t count) {
    const auto isImported = [&](const Frame& frame) { return stepOf(frame, clip).has_value(); };
    const auto end = std::ranges::find_if(std::views::reverse(clip.frames), isImported).base();
    std::vector<Frame> added;
    for (auto step = numberNoted(clip.foreign, note::stepCount).value_or(0); step < count; ++step) {
        Foreign& notes = added.emplace_back().foreign;
        note::write(notes, note::tag, note::read(clip.foreign, note::tag));
        note::write(notes, note::step, std::to_string(step));
    }
    clip.frames.insert(end, added.begin(), added.end());
    std::erase_if(clip.frames, [&](const Frame& frame) { return stepOf(frame, clip) >= count; });
    note::write(clip.foreign, note::stepCount, std::to_string(count));
}

} // namespace

void followTag(Clip& clip, const SpriteTag& tag, const Sprite& sprite,
               const std::vector<Frame>& pictures) {
    if (note::write(clip.foreign, note::playback,
                    fmt::format("{} {}", static_cast<int>(tag.direction), tag.repeat))) {
        clip.direction = tag.direction;
        clip.repeat = tag.repeat;
    }
    const std::vector<std::size_t> indices = tag.frames();
    followLength(clip, indices.size());
    for (Frame& frame : clip.frames) {
        if (const auto step = stepOf(frame, clip)) {
            followFrame(frame, sprite, indices[*step], pictures[indices[*step]]);
        }
    }
}

bool hasAdditions(const Clip& clip) {
    return std::ranges::any_of(clip.frames, [&](const Frame& frame) {
        const auto isOwn = [&](const HitBox& box) {
            return !frame.foreign.contains(std::string(note::box) + box.name);
        };
        return !stepOf(frame, clip) || !frame.events.empty() || !frame.points.empty() ||
               std::ranges::any_of(frame.boxes, isOwn);
    });
}

} // namespace tilestride
