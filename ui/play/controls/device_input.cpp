#include "ui/play/controls/device_input.h"

#include "ui/play/controls/key_names.h"

#include <QKeyEvent>
#include <QWidget>

#include <algorithm>

namespace tilestride::ui {
namespace {

/// An axis's button counts as a chord of its own.
std::vector<Chord> allChords(const Controls& controls) {
    std::vector<Chord> chords;
    for (const auto& [name, action] : controls.actions) {
        chords.insert(chords.end(), action.combinations.begin(), action.combinations.end());
    }
    for (const auto& [name, axis] : controls.axes) {
        if (axis.negative && axis.positive) {
            chords.push_back({*axis.negative});
            chords.push_back({*axis.positive});
        }
    }
    return chords;
}

bool hasKey(const Chord& chord, const std::string& name) {
    return std::ranges::find(chord, Button(KeyButton{name})) != chord.end();
}

} // namespace

DeviceInput::DeviceInput(QWidget* view, InputMap& input)
    : QObject(view), m_view(view), m_input(input) {
    view->installEventFilter(this);
}

void DeviceInput::poll() {
    InputMap nowhere;
    m_gamepads.poll(m_view->isActiveWindow() ? m_input : nowhere);
}

bool DeviceInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (belongsToGame(*static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        return false;
    case QEvent::KeyPress:
        if (belongsToGame(*static_cast<QKeyEvent*>(event))) {
            pressKey(*static_cast<QKeyEvent*>(event));
            return true;
        }
        return false;
    case QEvent::KeyRelease:
        releaseKey(*static_cast<QKeyEvent*>(event));
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        if (const auto button = mouseInputOf(*static_cast<QMouseEvent*>(event))) {
            m_input.press(*button);
        }
        return false;
    case QEvent::MouseButtonRelease:
        if (const auto button = mouseInputOf(*static_cast<QMouseEvent*>(event))) {
            m_input.release(*button);
        }
        return false;
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
        releaseAll();
        return false;
    default:
        return false;
    }
}

/// S walks down but Ctrl+S still saves, unless the controls use Ctrl with S, or on its own.
bool DeviceInput::belongsToGame(const QKeyEvent& event) const {
    const std::optional<KeyButton> key = keyOf(event);
    if (!key || m_takesAllKeys) {
        return m_takesAllKeys;
    }
    const std::vector<Chord> chords = allChords(m_input.controls());
    const auto allows = [&](Qt::KeyboardModifier modifier, const std::string& name) {
        return !event.modifiers().testFlag(modifier) ||
               std::ranges::any_of(chords, [&](const Chord& chord) {
                   return (hasKey(chord, name + "Left") || hasKey(chord, name + "Right")) &&
                          (chord.size() == 1 || hasKey(chord, key->name));
               });
    };
    return std::ranges::any_of(chords,
                               [&](const Chord& chord) { return hasKey(chord, key->name); }) &&
           allows(Qt::ControlModifier, "Control") && allows(Qt::AltModifier, "Alt") &&
           allows(Qt::MetaModifier, "Meta");
}

void DeviceInput::pressKey(const QKeyEvent& event) {
    if (const auto key = keyOf(event); key && !event.isAutoRepeat()) {
        // X11 repeats a key as a release and a press at one instant, and Qt misses some such pairs.
        const bool repeats = event.timestamp() != 0 &&
                             m_lastRelease == std::pair(event.nativeScanCode(), event.timestamp());
        repeats ? m_input.hold(*key) : m_input.press(*key);
        if (event.nativeScanCode() != 0) {
            m_keysDown[event.nativeScanCode()] = *key;
        }
    }
}

void DeviceInput::releaseKey(const QKeyEvent& event) {
    if (event.isAutoRepeat()) {
        return;
    }
    m_lastRelease = {event.nativeScanCode(), event.timestamp()};
    if (const auto down = m_keysDown.extract(event.nativeScanCode())) {
        m_input.release(down.mapped());
    } else if (const auto key = keyOf(event)) {
        m_input.release(*key);
    }
}

void DeviceInput::releaseAll() {
    m_keysDown.clear();
    m_input.releaseAll();
}

} // namespace tilestride::ui
