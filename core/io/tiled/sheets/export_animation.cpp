#include "core/io/tiled/sheets/export_animation.h"

#include "core/anim/clip_timing.h"
#include "core/io/tiled/sheets/sheet_notes.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

std::optional<int> tileShownBy(const Frame& frame, const Tilesheet& sheet) {
    if (frame.sheet != sheet.id) {
        return std::nullopt;
    }
    if (sheet.kind == SheetKind::Collection) {
        return tileIdOf(sheet, frame.area.origin());
    }
    const bool inTiles = frame.unit == FrameUnit::Tiles;
    const TileKey key = inTiles ? frame.area.origin() : sheet.slicing.tileAt(frame.area.origin());
    const Rect tile = inTiles ? Rect::at(key, {1, 1}) : sheet.pictureOf(key).source;
    return frame.area == tile ? tileIdOf(sheet, key) : std::nullopt;
}

bool saysMoreThanItsTile(const Frame& frame) {
    return frame.pivot || !frame.boxes.empty() || !frame.points.empty() || !frame.events.empty();
}

} // namespace

std::vector<AnimationFrame> exportAnimation(const Clip& clip, const Tilesheet& sheet,
                                            const std::string& place, ExportContext& context) {
    std::vector<AnimationFrame> frames;
    for (const std::size_t index : playOrder(clip)) {
        const Frame& frame = clip.frames[index];
        const auto tileId = tileShownBy(frame, sheet);
        if (!tileId) {
            context.warn(place, fmt::format("the clip \"{}\" is left out: Tiled animates only with "
                                            "single tiles of the same tileset",
                                            clip.name));
            return {};
        }
        const bool instant = frame.milliseconds == 1 && frame.foreign.contains(instantNote);
        frames.push_back({*tileId, instant ? 0 : frame.milliseconds});
    }
    if (clip.repeat != 0) {
        context.warn(place, fmt::format("the clip \"{}\" loops for ever in Tiled", clip.name));
    }
    if (std::ranges::any_of(clip.frames, saysMoreThanItsTile)) {
        context.warn(place, fmt::format("the pivots, boxes, points and events of the clip \"{}\" "
                                        "are left out",
                                        clip.name));
    }
    return frames;
}

} // namespace tilestride::tiled
