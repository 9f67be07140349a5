#include "core/tools/motion/dope_gestures.h"

#include "core/base/text.h"
#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/snapping.h"

namespace tilestride {
namespace {

/// To one of `marks` if it is near, else to a round time; with Ctrl, to nothing.
int snappedTime(const DopeLayout& layout, double x, const std::set<int>& marks,
                Modifiers modifiers) {
    constexpr double reach = 6;
    const int time = layout.timeAt(x);
    if (modifiers.control) {
        return time;
    }
    const auto distance = [&](int mark) { return std::abs(layout.xOf(mark) - x); };
    const auto nearest = std::ranges::min_element(marks, {}, distance);
    if (nearest != marks.end() && distance(*nearest) <= reach) {
        return *nearest;
    }
    const auto step = layout.scale.roundStep(reach);
    return keyTime(step * ((std::chrono::milliseconds(time) + step / 2) / step));
}

std::set<int> keyTimesExcept(const KeyEditor& editor, const KeySet& leftOut) {
    std::set<int> times;
    for (const KeyRef& key : editor.allKeys()) {
        if (!leftOut.contains(key)) {
            times.insert(key.milliseconds);
        }
    }
    return times;
}

class MotionScrub final : public Drag {
public:
    MotionScrub(KeyEditor& editor, DopeLayoutSource layout)
        : m_editor(editor), m_layout(std::move(layout)), m_marks(keyTimesExcept(editor, {})) {}

    void update(const PointerEvent& event) override {
        m_editor.seek(snappedTime(m_layout(), event.position.x, m_marks, event.modifiers));
    }
    void end() override {}

private:
    KeyEditor& m_editor;
    DopeLayoutSource m_layout;
    std::set<int> m_marks;
};

class KeyTimeDrag final : public Drag {
public:
    KeyTimeDrag(KeyEditor& editor, DopeLayoutSource layout, KeyRef grabbed,
                const PointerEvent& press)
        : m_editor(editor),
          m_layout(std::move(layout)),
          m_grabbed(grabbed),
          m_start(press.position),
          m_grip(press.position.x - m_layout().xOf(grabbed.milliseconds)),
          m_keys(*editor.selectedKeys),
          m_marks(keyTimesExcept(editor, m_keys)),
          m_transaction(editor.workspace().document.begin(translatable("Move Keys"))) {
        m_marks.insert(editor.playhead());
    }

    void update(const PointerEvent& event) override {
        m_isClick = m_isClick && !hasLeft(m_start, event);
        if (m_isClick || !m_transaction.isOpen()) {
            return;
        }
        const int time =
            snappedTime(m_layout(), event.position.x - m_grip, m_marks, event.modifiers);
        KeySet moved;
        m_transaction.replace([&](Project& draft) {
            if (Level* level = draft.levels.edit(*m_editor.workspace().level)) {
                moved = moveKeys(*level, m_keys, time - m_grabbed.milliseconds);
            }
        });
        m_editor.selectedKeys.set(std::move(moved));
    }

    void end() override {
        m_transaction.commit();
        if (m_isClick) {
            m_editor.selectedKeys.set({m_grabbed});
            m_editor.seek(m_grabbed.milliseconds);
        }
    }

private:
    KeyEditor& m_editor;
    DopeLayoutSource m_layout;
    KeyRef m_grabbed;
    Vec2 m_start;
    double m_grip;
    KeySet m_keys;
    std::set<int> m_marks;
    Transaction m_transaction;
    bool m_isClick = true;
};

class KeyBoxDrag final : public Drag {
public:
    KeyBoxDrag(KeyEditor& editor, DopeLayoutSource layout, DopeHit hit, const PointerEvent& press)
        : m_editor(editor),
          m_layout(std::move(layout)),
          m_hit(hit),
          m_start(press.position),
          m_kept(press.modifiers.shift || press.modifiers.control ? *editor.selectedKeys
                                                                  : KeySet{}) {}

    void update(const PointerEvent& event) override {
        KeySet keys = m_kept;
        if (m_box || hasLeft(m_start, event)) {
            m_box = RectF::spanning(m_start, event.position);
            keys.merge(m_layout().keysIn(*m_box));
        } else if (m_hit.part == DopePart::Segment) {
            keys.insert(m_hit.key);
        }
        m_editor.selectedKeys.set(std::move(keys));
    }
    void end() override {}

    Overlay overlay() const override {
        return m_box ? Overlay{{PathOverlay{cornersOf(*m_box)}}} : Overlay{};
    }

private:
    KeyEditor& m_editor;
    DopeLayoutSource m_layout;
    DopeHit m_hit;
    Vec2 m_start;
    KeySet m_kept;
    std::optional<RectF> m_box;
};

std::unique_ptr<Drag> pressKey(KeyEditor& editor, const DopeLayoutSource& layout, const KeyRef& key,
                               const PointerEvent& event) {
    KeySet keys = *editor.selectedKeys;
    if (event.modifiers.shift || event.modifiers.control) {
        if (keys.erase(key) == 0) {
            keys.insert(key);
        }
        editor.selectedKeys.set(std::move(keys));
        return nullptr;
    }
    if (!keys.contains(key)) {
        editor.selectedKeys.set({key});
    }
    return std::make_unique<KeyTimeDrag>(editor, layout, key, event);
}

} // namespace

std::unique_ptr<Drag> pressDopeSheet(KeyEditor& editor, const DopeLayoutSource& layout,
                                     const PointerEvent& event) {
    const DopeHit hit = layout().hit(event.position);
    switch (hit.part) {
    case DopePart::Ruler:
        return std::make_unique<MotionScrub>(editor, layout);
    case DopePart::Key:
        return pressKey(editor, layout, hit.key, event);
    case DopePart::Label:
        chooseEntities(editor.workspace(), {hit.key.entity});
        return nullptr;
    case DopePart::AddButton:
        editor.addKey(hit.key.entity, hit.key.kind, editor.playhead());
        return nullptr;
    case DopePart::Lane:
    case DopePart::Segment:
        if (event.doubleClick) {
            const int time = snappedTime(layout(), event.position.x, keyTimesExcept(editor, {}),
                                         event.modifiers);
            editor.addKey(hit.key.entity, hit.key.kind, time);
            editor.seek(time);
            return nullptr;
        }
        break;
    case DopePart::Nothing:
        break;
    }
    return std::make_unique<KeyBoxDrag>(editor, layout, hit, event);
}

} // namespace tilestride
