#include "core/tools/timeline/clip_editor.h"

#include "core/anim/clip_timing.h"
#include "core/base/text.h"
#include "core/tools/atlas/atlas_select_tool.h"
#include "core/tools/timeline/timeline_layout.h"

namespace tilestride {

ClipEditor::ClipEditor(Workspace& workspace) : m_workspace(workspace) {
    m_connections = {
        workspace.clip.changed.connect([this] {
            selectedFrames.set({});
            m_workspace.document.stopMerging();
            m_workspace.playhead.set({});
        }),
        workspace.document.changed.connect([this](const ChangeSet& changes) {
            if (changes.replaced || !changes.clips.empty()) {
                followEdit();
            }
        }),
        selectedFrames.changed.connect([this] { m_workspace.document.stopMerging(); }),
    };
}

const Clip& ClipEditor::clip() const {
    static const Clip none;
    const Clip* current = m_workspace.currentClip();
    return current ? *current : none;
}

std::optional<std::size_t> ClipEditor::currentFrame() const {
    return frameAt(clip(), *m_workspace.playhead);
}

FrameSet ClipEditor::targetFrames() const {
    const auto current = currentFrame();
    return selectedFrames->empty() && current ? FrameSet{*current} : *selectedFrames;
}

void ClipEditor::goToFrame(std::size_t frame) {
    if (frame < clip().frames.size()) {
        selectedFrames.set({frame});
        seek(frameStarts(clip())[frame]);
    }
}

void ClipEditor::step(int frames) {
    const auto current = currentFrame();
    if (!current) {
        return;
    }
    // The playhead cannot rest on a frame that takes no time, but the selection can.
    const std::size_t target = *targetFrames().begin();
    const std::size_t from = clip().frames[target].milliseconds == 0 ? target : *current;
    goToFrame(floorMod(static_cast<std::ptrdiff_t>(from) + frames, std::ssize(clip().frames)));
}

void ClipEditor::seek(Time time) {
    const Time last = frameStarts(clip()).back() - std::chrono::milliseconds(1);
    m_workspace.playhead.set(std::max(Time{}, std::min(time, last)));
}

void ClipEditor::advance(Time elapsed) {
    const Time length = frameStarts(clip()).back();
    m_workspace.playhead.set(length > Time{} ? (*m_workspace.playhead + elapsed) % length : Time{});
}

void ClipEditor::selectRange(std::size_t from, std::size_t to, FrameSet besides) {
    for (auto frame = std::min(from, to);
         frame <= std::max(from, to) && frame < clip().frames.size(); ++frame) {
        besides.insert(frame);
    }
    selectedFrames.set(std::move(besides));
}

void ClipEditor::setDuration(int milliseconds) {
    // Selected first, or a shorter frame would slip from under the playhead.
    selectedFrames.set(targetFrames());
    const auto current = currentFrame();
    editClip(
        translatable("Set Frame Duration"),
        [&](Clip& draft) { setFrameDurations(draft, *selectedFrames, milliseconds); },
        "frame.duration");
    if (current && current != currentFrame()) {
        seek(frameStarts(clip())[*current]);
    }
}

void ClipEditor::appendSelectedTiles() {
    if (const Tilesheet* sheet = m_workspace.currentSheet()) {
        editClip(translatable("Add Frames"),
                 [&](Clip& draft) { appendFrames(draft, *sheet, *m_workspace.selectedTiles); });
    }
}

void ClipEditor::removeSelectedFrames() {
    editClip(translatable("Delete Frames"),
             [&](Clip& draft) { removeFrames(draft, *selectedFrames); });
    selectedFrames.set({});
}

void ClipEditor::editClip(const char* label, const std::function<void(Clip&)>& edit,
                          std::string mergeKey) {
    const auto editCurrent = [&](Project& draft) {
        if (Clip* current = draft.clips.edit(*m_workspace.clip)) {
            edit(*current);
        }
    };
    m_workspace.document.edit(label, editCurrent, std::move(mergeKey));
}

void ClipEditor::followEdit() {
    FrameSet remaining = *selectedFrames;
    remaining.erase(remaining.lower_bound(clip().frames.size()), remaining.end());
    selectedFrames.set(std::move(remaining));
    seek(*m_workspace.playhead);
}

void animateSelectedTiles(Workspace& workspace) {
    const auto id = workspace.document.ids().next<ClipId>();
    TileRef first;
    workspace.document.edit(translatable("Make Clip"), [&](Project& draft) {
        first = addClipFromTiles(draft, id, *workspace.sheet, *workspace.selectedTiles);
    });
    if (first) {
        workspace.clip.set(id);
        selectSheetTiles(workspace, Region(Rect::at(first.key, {1, 1})));
    }
}

} // namespace tilestride
