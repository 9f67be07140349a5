#include "core/edit/ops/clip_ops.h"
#include "core/edit/ops/frame_mark_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"
#include "tests/support/small_project.h"

namespace tilestride::test {
namespace {

ClipId addAnyClip(const RandomDraft& draft) {
    const auto id = draft.ids.next<ClipId>();
    addClipFromTiles(draft.project, id, smallSheet, Region(draft.dice.rectIn({0, 0, 4, 4})));
    return id;
}

ClipId someClip(const RandomDraft& draft) {
    return draft.project.clips.empty() ? addAnyClip(draft) : draft.project.clips[0].id;
}

void changeAnyFrames(const RandomDraft& draft) {
    const auto index = [&] { return static_cast<std::size_t>(draft.dice.between(0, 5)); };
    const FrameSet frames{index(), index(), index()};
    const ClipId id = someClip(draft);
    setFrameRegion(draft.project, id, index(), draft.dice.rectIn({-8, -8, 64, 64}));
    if (Clip* clip = draft.project.clips.edit(id)) {
        insertFrames(*clip, index(), copyFrames(*clip, frames));
        reverseFrames(*clip, moveFrames(*clip, frames, index()));
        setFrameRate(*clip, draft.dice.between(0, 60));
        setFrameDurations(*clip, frames, draft.dice.between(-5, 50));
        removeFrames(*clip, {index()});
    }
}

void markAnyFrame(const RandomDraft& draft) {
    Clip* clip = draft.project.clips.edit(someClip(draft));
    if (!clip || clip->frames.empty()) {
        return;
    }
    const auto mark = [&] {
        return FrameMark{static_cast<FrameMarkKind>(draft.dice.between(0, 2)), "hand"};
    };
    Frame& frame = clip->frames.front();
    placeFrameMark(frame, mark(), toRectF(draft.dice.rectIn({0, 0, 16, 16})));
    renameFrameMark(frame, mark(), "foot");
    removeFrameMark(frame, mark());
    setFrameEvents(frame, draft.dice.oneIn(2) ? "step, dust" : "");
}

void animateAnyBlock(const RandomDraft& draft) {
    if (const Tilesheet* sheet = draft.project.sheets.find(smallSheet)) {
        const Region tiles(draft.dice.rectIn({0, 0, 6, 4}));
        animateBlock(draft.project, framesOfTiles(*sheet, tiles, {2, 1}), draft.ids);
    }
}

void assignAnyClip(const RandomDraft& draft) {
    const ClipId clip = draft.dice.oneIn(3) ? ClipId{} : someClip(draft);
    const Level& level = draft.anyLevel();
    setClipOfEntities(draft.project, level.id, draft.someEntities(level), clip);
    setClipOfTiles(draft.project, smallSheet, Region(draft.dice.rectIn({0, 0, 4, 4})), clip);
}

const bool clipEdits = registerRandomEdits({{"add a clip", addAnyClip},
                                            {"change frames", changeAnyFrames},
                                            {"mark a frame", markAnyFrame},
                                            {"animate a block", animateAnyBlock},
                                            {"assign a clip", assignAnyClip},
                                            {"remove a clip", [](const RandomDraft& draft) {
                                                 removeClip(draft.project, someClip(draft));
                                             }}});

} // namespace
} // namespace tilestride::test
