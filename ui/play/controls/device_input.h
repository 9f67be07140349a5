#pragma once

#include "ui/play/controls/gamepads.h"

#include <QObject>

class QKeyEvent;
class QWidget;

namespace tilestride::ui {

/// Feeds an `InputMap`, which must outlive it, with a view's keys and mouse buttons and with the
/// gamepads. Bound keys reach neither the view nor the editor's shortcuts; all else does.
class DeviceInput : public QObject {
public:
    /// It becomes a child of `view`.
    DeviceInput(QWidget* view, InputMap& input);

    /// Captures unbound keys too, from now on.
    void takeAllKeys() { m_takesAllKeys = true; }

    /// Reads the gamepads; call it before ticks. They count while the view's window is active.
    void poll();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool belongsToGame(const QKeyEvent& event) const;
    void pressKey(const QKeyEvent& event);
    void releaseKey(const QKeyEvent& event);
    void releaseAll();

    QWidget* m_view;
    InputMap& m_input;
    Gamepads m_gamepads;
    /// By scan code, since a modifier can change a key's name between its press and its release.
    std::map<quint32, KeyButton> m_keysDown;
    /// The scan code and the timestamp.
    std::pair<quint32, quint64> m_lastRelease;
    bool m_takesAllKeys = false;
};

} // namespace tilestride::ui
