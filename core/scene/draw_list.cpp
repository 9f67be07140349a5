#include "core/scene/draw_list.h"

#include "core/anim/clip_timing.h"

namespace tilestride {

TileLook tileLook(const Project& project, const TileRef& tile, Time time) {
    const Tilesheet* sheet = project.sheets.find(tile.sheet);
    if (!sheet) {
        return {};
    }
    if (const Clip* clip = project.clips.find(sheet->tile(tile.key).clip)) {
        if (const auto frame = frameAt(*clip, time)) {
            return {pictureOf(project, clip->frames[*frame]), sheet->drawOffset,
                    clip->frames.size() > 1, sheet->fit};
        }
    }
    return {sheet->pictureOf(tile.key), sheet->drawOffset, false, sheet->fit};
}

} // namespace tilestride
