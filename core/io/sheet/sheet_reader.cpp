#include "core/io/sheet/sheet_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/read_error.h"
#include "core/io/json/given_members.h"
#include "core/io/sheet/sheet_cutter.h"

#include <limits>
#include <map>

namespace tilestride {
namespace {

constexpr int anyCount = std::numeric_limits<int>::max();

/// Aseprite writes some numbers in quotes.
int countIn(const JsonCursor& value, int most) {
    const auto* text = value.json().as<std::string>();
    const auto quoted = text ? parseInteger<int>(*text) : std::nullopt;
    return quoted && *quoted >= 0 && *quoted <= most ? *quoted
                                                     : static_cast<int>(value.integer(0, most));
}

std::size_t frameNumberIn(const JsonCursor& object, std::string_view key) {
    return static_cast<std::size_t>(countIn(object.member(key), anyCount));
}

Point pointIn(const JsonCursor& object) {
    constexpr int reach = 4 * limits::imageSide;
    return {static_cast<int>(object.member("x").integer(-reach, reach)),
            static_cast<int>(object.member("y").integer(-reach, reach))};
}

Size sizeIn(const JsonCursor& object) {
    return {countIn(object.member("w"), limits::imageSide),
            countIn(object.member("h"), limits::imageSide)};
}

Rect rectIn(const JsonCursor& object) {
    return Rect::at(pointIn(object), sizeIn(object));
}

FrameCut cutIn(const JsonCursor& frame) {
    FrameCut cut{.stored = rectIn(frame.member("frame"))};
    cut.rotated = flagIn(frame, "rotated", false);
    const auto kept = given(frame, "spriteSourceSize");
    cut.onCanvas = kept ? pointIn(*kept) : Point{};
    const auto canvas = given(frame, "sourceSize");
    const Size size = canvas ? sizeIn(*canvas) : cut.stored.size();
    // A packer may leave no pixel at all of an empty frame.
    cut.canvas = {std::max(1, size.width), std::max(1, size.height)};
    return cut;
}

SpriteFrame frameIn(const JsonCursor& json, Size canvas, const std::string& name) {
    SpriteFrame frame{.size = canvas};
    if (const auto duration = given(json, "duration")) {
        frame.milliseconds = std::max(1, countIn(*duration, limits::milliseconds));
    } else {
        frame.name = name;
    }
    for (const std::string_view key : {"anchor", "pivot"}) {
        if (const auto share = given(json, key)) {
            constexpr double reach = limits::imageSide;
            frame.pivot = toVec2(canvas) * Vec2{share->member("x").number(-reach, reach),
                                                share->member("y").number(-reach, reach)};
        }
    }
    return frame;
}

PlayDirection directionIn(const JsonCursor& tag) {
    const std::string name = lowercased(textIn(tag, "direction"));
    if (name.starts_with("pingpong")) {
        return name.ends_with("reverse") ? PlayDirection::PingPongReverse : PlayDirection::PingPong;
    }
    return name == "reverse" ? PlayDirection::Reverse : PlayDirection::Forward;
}

void readTagsAndSlices(const JsonCursor& meta, Sprite& sprite) {
    forEachIn(meta, "frameTags", [&](const JsonCursor& tag) {
        const auto repeat = given(tag, "repeat");
        sprite.addTag({textIn(tag, "name"),
                       {{frameNumberIn(tag, "from"), frameNumberIn(tag, "to")}},
                       directionIn(tag),
                       repeat ? countIn(*repeat, std::numeric_limits<std::uint16_t>::max()) : 0},
                      tag.place());
    });
    forEachIn(meta, "slices", [&](const JsonCursor& json) {
        SpriteSlice slice{.name = textIn(json, "name")};
        forEachIn(json, "keys", [&](const JsonCursor& key) {
            const auto pivot = given(key, "pivot");
            slice.keys.push_back({frameNumberIn(key, "frame"), rectIn(key.member("bounds")),
                                  pivot ? std::optional(pointIn(*pivot)) : std::nullopt});
        });
        sprite.slices.push_back(std::move(slice));
    });
}

using FrameNumbers = std::map<std::string, std::size_t>;

/// TexturePacker's lists of frame names.
void readAnimations(const JsonCursor& animations, const FrameNumbers& numbers, Sprite& sprite) {
    animations.forEachMember([&](const JsonCursor& animation) {
        SpriteTag tag{.name = std::string(animation.key())};
        animation.forEachItem([&](const JsonCursor& name) {
            const auto found = numbers.find(name.text());
            const std::size_t number =
                found != numbers.end() ? found->second : sprite.frames.size();
            tag.runs.push_back({number, number});
        });
        sprite.addTag(std::move(tag), animation.place());
    });
}

/// A sheet that names no picture means the PNG of its own name. Aseprite writes the path as it was
/// on the artist's machine, so the picture is also looked for beside the sheet.
std::filesystem::path packedImageOf(const std::filesystem::path& file, const std::string& stored) {
    const std::filesystem::path folder = folderOf(file);
    const auto named = resolvePath(folder, stored.empty() ? toUtf8(file.stem()) + ".png" : stored);
    const auto beside = resolvePath(folder, toUtf8(named.filename()));
    std::error_code ignored;
    return !std::filesystem::exists(named, ignored) && std::filesystem::exists(beside, ignored)
               ? beside
               : named;
}

/// Phaser's multi-atlas lists its pages under "textures".
Sprite readSheetPage(const JsonCursor& root, const JsonCursor& page,
                     const std::filesystem::path& file) {
    Sprite sprite{.file = file};
    std::vector<FrameCut> cuts;
    FrameNumbers numbers;
    const JsonCursor frames = page.member("frames");
    const auto addFrame = [&](const JsonCursor& json) {
        const auto name = frames.isArray() ? textIn(json, "filename") : std::string(json.key());
        numbers.emplace(name, cuts.size());
        cuts.push_back(cutIn(json));
        sprite.frames.push_back(frameIn(json, cuts.back().canvas, name));
    };
    if (frames.isArray()) {
        frames.forEachItem(addFrame);
    } else {
        frames.forEachMember(addFrame);
    }
    if (cuts.empty()) {
        frames.fail("the sheet has no frames");
    }
    std::string image = textIn(page, "image");
    if (const auto meta = given(root, "meta")) {
        readTagsAndSlices(*meta, sprite);
        image = image.empty() ? textIn(*meta, "image") : image;
    }
    if (const auto animations = given(root, "animations")) {
        readAnimations(*animations, numbers, sprite);
    }
    sprite.packedImage = packedImageOf(file, image);
    if (isSpriteFile(sprite.packedImage)) {
        throw ReadError("meta.image", "it must name a picture, such as a PNG");
    }
    if (std::error_code ignored; !std::filesystem::exists(sprite.packedImage, ignored)) {
        sprite.warnings.push_back({sprite.packedImage, {}, "the sheet's picture is missing"});
    }
    sprite.draw = frameCutter(sprite.packedImage, std::move(cuts));
    return sprite;
}

} // namespace

Sprite parseSheetJson(std::string_view text, const std::filesystem::path& file) {
    const Json json = parseJson(text);
    const JsonCursor root(json);
    const auto pages = given(root, "textures");
    if (!pages) {
        return readSheetPage(root, root, file);
    }
    std::optional<Sprite> sprite;
    pages->forEachItem([&](const JsonCursor& page) {
        if (sprite) {
            page.fail("a sheet packed into several pictures cannot be read; export one for each");
        }
        sprite = readSheetPage(root, page, file);
    });
    if (!sprite) {
        pages->fail("the sheet has no frames");
    }
    return std::move(*sprite);
}

} // namespace tilestride
