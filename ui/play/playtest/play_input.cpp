#include "ui/play/playtest/play_input.h"

#include "core/tools/tool_box.h"
#include "ui/canvas/tool_input.h"
#include "ui/kit/context/listen.h"
#include "ui/play/controls/device_input.h"
#include "ui/play/playtest/play_host.h"
#include "ui/play/playtest/play_view.h"

#include <QKeyEvent>

namespace tilestride::ui {
namespace {

/// A running game takes all of these, so that a slipped finger picks no tool and deletes nothing.
bool isPlainKey(const QKeyEvent& event) {
    const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
    const bool isCommand =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const bool isModifier = event.key() >= Qt::Key_Shift && event.key() <= Qt::Key_Alt;
    return !isFunctionKey && !isCommand && !isModifier;
}

} // namespace

PlayInput::PlayInput(EditorContext& context, PlayHost& host, PlayView& view)
    : QObject(&view),
      m_tools(context.tools),
      m_host(host),
      m_view(view),
      m_toolInput(new ToolInput(&view, m_tools, [&view](QPointF at) { return view.toLayer(at); })) {
    // Which receiver comes first depends on the game, so they get only what is offered to them.
    view.removeEventFilter(m_toolInput);
    view.installEventFilter(this);
    connect(&host, &PlayHost::gameChanged, this, &PlayInput::attachDevices);
    // What a drag began on stays under the pointer.
    listen(m_tools.changed, this, [this] { m_host.holdCamera(m_tools.isDragging()); });
}

void PlayInput::poll() {
    if (m_devices) {
        m_devices->poll();
    }
}

void PlayInput::followCamera() {
    if (m_host.session() && !m_tools.isDragging()) {
        m_toolInput->repeatMove();
    }
}

bool PlayInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        return m_devices && routeShortcut(static_cast<QKeyEvent*>(event));
    case QEvent::KeyPress:
        return m_devices && routeKeyPress(static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        routeMouse(static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        routeWheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::KeyRelease:
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
    case QEvent::Leave:
    case QEvent::Hide:
        offer(m_devices, event);
        offer(m_toolInput, event);
        return false;
    default:
        return false;
    }
}

void PlayInput::attachDevices() {
    delete std::exchange(m_devices, nullptr);
    if (Game* game = m_host.game()) {
        m_devices = new DeviceInput(&m_view, game->input());
        m_view.removeEventFilter(m_devices);
    }
}

bool PlayInput::offer(QObject* receiver, QEvent* event) {
    return receiver && receiver->eventFilter(&m_view, event);
}

bool PlayInput::keepsFromTools(const QKeyEvent& event) const {
    return isPlainKey(event) && !m_host.game()->isPaused();
}

bool PlayInput::routeShortcut(QKeyEvent* event) {
    if (m_host.isHeld() || !(offer(m_devices, event) || keepsFromTools(*event))) {
        return false;
    }
    event->accept();
    return true;
}

bool PlayInput::routeKeyPress(QKeyEvent* event) {
    if (m_host.isHeld() || (m_tools.isDragging() && event->key() == Qt::Key_Escape)) {
        // A key that the tools have no use for is held for the next step.
        return offer(m_toolInput, event) || offer(m_devices, event);
    }
    if (event->key() == Qt::Key_Shift && toolsHaveMouse()) {
        // It repeats a puzzle's moves, and changes what a tool does.
        offer(m_toolInput, event);
    }
    return offerAsText(*event) || offer(m_devices, event) || keepsFromTools(*event) ||
           offer(m_toolInput, event);
}

bool PlayInput::offerAsText(const QKeyEvent& event) {
    const QString text = event.key() == Qt::Key_Backspace ? QString("\b") : event.text();
    const bool isText = !text.isEmpty() && (text == "\b" || text.front().unicode() >= ' ');
    if (!isText || !m_host.game()->wantsText()) {
        return false;
    }
    // The key that made the winning move may still be down.
    if (!event.isAutoRepeat() || text == "\b") {
        m_host.drive([&](Game& game) { game.type(text.toStdString()); });
    }
    return true;
}

bool PlayInput::toolsHaveMouse() const {
    return m_host.editableLevel() &&
           (m_host.session() || m_host.isHeld() || m_host.game()->isPaused());
}

void PlayInput::routeMouse(QMouseEvent* event) {
    if (!m_host.isPlaying()) {
        return;
    }
    offer(m_devices, event);
    const Vec2 point = m_view.toScreen(event->position());
    const bool onMenu = !m_tools.isDragging() &&
                        (!toolsHaveMouse() || m_host.game()->isOnMenu(point, m_view.screenSize()));
    if (event->type() == QEvent::MouseMove) {
        m_host.game()->pointerMoved(point, m_view.screenSize());
        m_view.showToolsForAWhile();
    } else if (event->type() == QEvent::MouseButtonPress) {
        m_pressedOnMenu = onMenu;
    }
    if (onMenu) {
        QEvent leave(QEvent::Leave);
        offer(m_toolInput, &leave);
        clickMenu(*event);
    } else if (event->type() != QEvent::MouseButtonDblClick || !m_pressedOnMenu) {
        // A double click on "Resume" is not to paint where that was.
        offer(m_toolInput, event);
    }
}

void PlayInput::clickMenu(const QMouseEvent& event) {
    if (event.button() == Qt::LeftButton && event.type() != QEvent::MouseButtonRelease) {
        m_host.drive([&](Game& game) {
            game.click(m_view.toScreen(event.position()), m_view.screenSize());
        });
    }
}

void PlayInput::routeWheel(const QWheelEvent& event) {
    m_wheelAngle += event.angleDelta().y();
    const int notches = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep;
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    m_host.drive([notches](Game& game) { game.scroll(-notches); });
}

} // namespace tilestride::ui
