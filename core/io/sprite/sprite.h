#pragma once

#include "core/io/image/bitmap.h"
#include "core/model/clip.h"

#include <functional>

namespace tilestride {

struct SpriteFrame {
    /// Of its whole canvas, with whatever a packer trimmed away.
    Size size;
    int milliseconds = Frame{}.milliseconds;
    std::optional<Vec2> pivot;
    /// Only in a sheet of loose pictures, which are known by name rather than by number.
    std::string name;
};

/// The frames from `first` to `last`, both included.
struct FrameRun {
    std::size_t first = 0;
    std::size_t last = 0;
};

struct SpriteTag {
    std::string name;
    std::vector<FrameRun> runs;
    PlayDirection direction = PlayDirection::Forward;
    int repeat = 0;

    std::vector<std::size_t> frames() const;
};

/// It holds until a later key. Empty bounds hide the slice.
struct SliceKey {
    std::size_t frame = 0;
    Rect bounds;
    /// From the corner of the bounds.
    std::optional<Point> pivot;
};

struct SpriteSlice {
    std::string name;
    std::vector<SliceKey> keys;

    /// Null while it is hidden.
    const SliceKey* keyAt(std::size_t frame) const;
};

/// What an Aseprite file and sheet JSON both come to. No frame is drawn until it is asked for.
struct Sprite {
    std::filesystem::path file;
    /// The picture that sheet JSON cuts its frames from.
    std::filesystem::path packedImage;
    std::vector<SpriteFrame> frames;
    std::vector<SpriteTag> tags;
    std::vector<SpriteSlice> slices;
    /// Takes the number of a frame that is there.
    std::function<Result<Bitmap>(std::size_t)> draw;
    Warnings warnings;

    /// Leaves out, with a warning, the frames that are not there.
    void addTag(SpriteTag tag, const std::string& place);
};

/// Where the frames lie in a sprite's picture: side by side, and in further rows only when the
/// first is as wide as an image may be. So adding frames at the end moves none of the others.
struct FrameLayout {
    Size size;
    std::vector<Rect> frames;
};

/// It stops at the first frame that makes the picture too tall, which `readSprite` refuses.
FrameLayout layOutFrames(const Sprite& sprite);
Result<Bitmap> drawAllFrames(const Sprite& sprite);

} // namespace tilestride
