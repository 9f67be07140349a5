#include "core/tools/frame/mark_editor.h"

#include "core/base/text.h"

namespace tilestride {

const Frame* MarkEditor::frame() const {
    const auto index = m_clips.currentFrame();
    return index ? &m_clips.clip().frames[*index] : nullptr;
}

Size MarkEditor::frameSize() const {
    return frame() ? pictureOf(m_clips.workspace().project(), *frame()).source.size() : Size{};
}

std::vector<PlacedFrameMark> MarkEditor::marks() const {
    return frame() ? marksOfFrame(*frame(), frameSize()) : std::vector<PlacedFrameMark>{};
}

std::optional<PlacedFrameMark> MarkEditor::selectedMark() const {
    for (const PlacedFrameMark& placed : marks()) {
        if (placed.mark == *selected) {
            return placed;
        }
    }
    return std::nullopt;
}

Edit MarkEditor::onFrames(std::function<void(Frame&)> change) const {
    FrameSet frames = *m_clips.selectedFrames;
    if (const auto shown = m_clips.currentFrame(); shown && !frames.contains(*shown)) {
        frames = {*shown};
    }
    return [id = m_clips.clip().id, frames, change = std::move(change)](Project& draft) {
        Clip* clip = draft.clips.edit(id);
        for (const std::size_t index : frames) {
            if (clip && index < clip->frames.size()) {
                change(clip->frames[index]);
            }
        }
    };
}

FrameMark MarkEditor::unusedMark(FrameMarkKind kind) const {
    const FrameMark wanted{kind, kind == FrameMarkKind::Box ? "box" : "point"};
    return frame() ? freeFrameMark(*frame(), wanted) : wanted;
}

void MarkEditor::add(FrameMarkKind kind) {
    const Size size = frameSize();
    const bool isBox = kind == FrameMarkKind::Box;
    const Size half{std::max(1, size.width / 2), std::max(1, size.height / 2)};
    const Rect bounds = isBox ? Rect::at({size.width / 4, size.height / 4}, half)
                              : Rect::at({half.width, half.height}, {});
    const FrameMark mark = unusedMark(kind);
    edit(isBox ? translatable("Add Hit Box") : translatable("Add Attachment Point"),
         [&](Frame& draft) { placeFrameMark(draft, mark, toRectF(bounds)); });
    selected.set(mark);
}

void MarkEditor::nudgeSelected(Vec2 by) {
    if (const auto placed = selectedMark()) {
        edit(translatable("Move Mark"), [&](Frame& draft) {
            placeFrameMark(draft, placed->mark, placed->bounds.translated(by));
        });
    }
}

void MarkEditor::renameSelected(std::string_view name) {
    const auto placed = selectedMark();
    const std::string wanted(trimmed(name));
    if (!placed || wanted.empty() || wanted == placed->mark.name) {
        return;
    }
    const FrameMark renamed = freeFrameMark(*frame(), {placed->mark.kind, wanted});
    edit(translatable("Rename Mark"),
         [&](Frame& draft) { renameFrameMark(draft, placed->mark, renamed.name); });
    selected.set(renamed);
}

void MarkEditor::removeSelected() {
    if (const auto placed = selectedMark()) {
        edit(translatable("Delete Mark"),
             [&](Frame& draft) { removeFrameMark(draft, placed->mark); });
        selected.set({});
    }
}

void MarkEditor::setEvents(std::string_view names) {
    edit(translatable("Set Frame Events"), [names](Frame& draft) { setFrameEvents(draft, names); });
}

void MarkEditor::edit(const char* label, std::function<void(Frame&)> change) {
    m_clips.workspace().document.edit(label, onFrames(std::move(change)));
}

} // namespace tilestride
