#include "core/base/text.h"
#include "core/edit/ops/clip_ops.h"
#include "core/solve/problems/validators.h"

namespace tilestride {
namespace {

FrameSet framesWithoutPicture(const Project& project, const Clip& clip) {
    FrameSet lost;
    for (std::size_t index = 0; index < clip.frames.size(); ++index) {
        const Frame& frame = clip.frames[index];
        if (frame.unit == FrameUnit::Tiles
                ? isMissingTile(project, {frame.sheet, frame.area.origin()})
                : frame.sheet && !project.sheets.contains(frame.sheet)) {
            lost.insert(index);
        }
    }
    return lost;
}

} // namespace

void checkClips(const Project& project, Findings& findings) {
    for (const Clip& clip : project.clips) {
        const auto deleteClip = [id = clip.id](Project& draft) { removeClip(draft, id); };
        const auto deleteFrames = [id = clip.id](Project& draft) {
            if (Clip* found = draft.clips.edit(id)) {
                removeFrames(*found, framesWithoutPicture(draft, *found));
            }
        };
        if (clip.frames.empty()) {
            findings.add({Severity::Warning,
                          "empty-clip",
                          {translatable("The clip has no frames")},
                          {.clip = clip.id},
                          Fix{translatable("Delete Clip"), deleteClip}});
        } else if (const FrameSet lost = framesWithoutPicture(project, clip); !lost.empty()) {
            const bool hasSheet = project.sheets.contains(clip.frames[*lost.begin()].sheet);
            findings.add({Severity::Error,
                          hasSheet ? "dangling-tile" : "dangling-sheet",
                          {translatable("Frame %1 shows a tile that is gone (%2 in all)"),
                           {std::to_string(*lost.begin() + 1), std::to_string(lost.size())}},
                          {.clip = clip.id},
                          Fix{translatable("Delete Frames"), deleteFrames}});
        }
    }
}

} // namespace tilestride
