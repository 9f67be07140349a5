#include "core/edit/ops/clip_ops.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace tilestride {
namespace {

std::string freeClipName(const Project& project, ClipId owner, const std::string& wanted) {
    return uniqueName(wanted, [&](const std::string& name) {
        return std::ranges::any_of(
            project.clips, [&](const Clip& clip) { return clip.id != owner && clip.name == name; });
    });
}

} // namespace

TileRef addClipFromTiles(Project& project, ClipId id, SheetId sheet, const Region& tiles) {
    Clip clip{.id = id, .name = freeClipName(project, id, "Clip")};
    if (const Tilesheet* source = project.sheets.find(sheet)) {
        appendFrames(clip, *source, tiles);
    }
    if (clip.frames.empty()) {
        return {};
    }
    const TileKey first = clip.frames.front().area.origin();
    project.sheets.edit(sheet)->editTile(first, [id](TileData& data) { data.clip = id; });
    project.clips.add(std::move(clip));
    return {sheet, first};
}

void appendFrames(Clip& clip, const Tilesheet& sheet, const Region& tiles) {
    const int milliseconds =
        clip.frames.empty() ? Frame{}.milliseconds : clip.frames.back().milliseconds;
    tiles.forEachCell([&](TileKey key) {
        if (sheet.hasTile(key)) {
            clip.frames.push_back(Frame::ofTile({sheet.id, key}, milliseconds));
        }
    });
}

void renameClip(Project& project, ClipId id, std::string_view name) {
    if (Clip* clip = project.clips.edit(id); clip && !trimmed(name).empty()) {
        clip->name = freeClipName(project, id, std::string(trimmed(name)));
    }
}

void removeClip(Project& project, ClipId id) {
    project.clips.remove(id);
    const Collection<Tilesheet> before = project.sheets;
    for (const Tilesheet& sheet : before) {
        for (const auto& [key, data] : sheet.tiles) {
            if (data.clip == id) {
                project.sheets.edit(sheet.id)->editTile(key,
                                                        [](TileData& tile) { tile.clip = {}; });
            }
        }
    }
}

void setFrameDurations(Clip& clip, const FrameSet& frames, int milliseconds) {
    for (const std::size_t index : frames) {
        if (index < clip.frames.size()) {
            clip.frames[index].milliseconds = std::clamp(milliseconds, 0, limits::milliseconds);
        }
    }
}

void removeFrames(Clip& clip, const FrameSet& frames) {
    std::size_t index = 0;
    std::vector<Frame> kept;
    for (Frame& frame : clip.frames) {
        if (!frames.contains(index++)) {
            kept.push_back(std::move(frame));
        }
    }
    clip.frames = std::move(kept);
}

} // namespace tilestride
