#pragma once

#include "ui/kit/context/editor_context.h"

#include <QObject>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace tilestride::ui {

class DeviceInput;
class PlayHost;
class PlayView;
class ToolInput;

/// Shares a play view's events out. The game has the keys while it runs, and the tools while it is
/// held; the mouse edits in both, but where a menu is. In a puzzle that runs, the mouse walks.
class PlayInput : public QObject {
public:
    PlayInput(EditorContext& context, PlayHost& host, PlayView& view);

    /// Reads the gamepads.
    void poll();
    /// The level may have moved under a pointer that has not.
    void followCamera();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void attachDevices();
    bool offer(QObject* receiver, QEvent* event);
    bool keepsFromTools(const QKeyEvent& event) const;
    bool routeShortcut(QKeyEvent* event);
    bool routeKeyPress(QKeyEvent* event);
    bool offerAsText(const QKeyEvent& event);
    bool toolsHaveMouse() const;
    void routeMouse(QMouseEvent* event);
    void routeWheel(const QWheelEvent& event);
    void clickMenu(const QMouseEvent& event);

    ToolBox& m_tools;
    PlayHost& m_host;
    PlayView& m_view;
    ToolInput* m_toolInput;
    /// Null unless it is playing.
    DeviceInput* m_devices = nullptr;
    bool m_pressedOnMenu = false;
    /// The part of a notch that the wheel has turned.
    int m_wheelAngle = 0;
};

} // namespace tilestride::ui
