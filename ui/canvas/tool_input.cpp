#include "ui/canvas/tool_input.h"

#include "core/tools/tool_box.h"

#include <QMouseEvent>
#include <QWidget>

namespace tilestride::ui {
namespace {

Modifiers modifiersOf(const QInputEvent& event) {
    const Qt::KeyboardModifiers held = event.modifiers();
    return {held.testFlag(Qt::ShiftModifier), held.testFlag(Qt::ControlModifier),
            held.testFlag(Qt::AltModifier)};
}

std::optional<ToolKey> toolKeyOf(int key) {
    static const std::map<int, ToolKey> keys{
        {Qt::Key_Escape, ToolKey::Escape}, {Qt::Key_Return, ToolKey::Enter},
        {Qt::Key_Enter, ToolKey::Enter},   {Qt::Key_Backspace, ToolKey::Backspace},
        {Qt::Key_Left, ToolKey::Left},     {Qt::Key_Right, ToolKey::Right},
        {Qt::Key_Up, ToolKey::Up},         {Qt::Key_Down, ToolKey::Down},
    };
    const auto found = keys.find(key);
    return found != keys.end() ? std::optional(found->second) : std::nullopt;
}

bool* modifierOfKey(Modifiers& modifiers, int key) {
    switch (key) {
    case Qt::Key_Shift:
        return &modifiers.shift;
    case Qt::Key_Control:
        return &modifiers.control;
    case Qt::Key_Alt:
        return &modifiers.alt;
    default:
        return nullptr;
    }
}

} // namespace

ToolInput::ToolInput(QWidget* widget, ToolBox& tools, Mapping toLevel)
    : QObject(widget), m_tools(tools), m_toLevel(std::move(toLevel)) {
    widget->setMouseTracking(true);
    widget->installEventFilter(this);
}

void ToolInput::repeatMove() {
    if (m_position) {
        m_tools.move(pointerEvent(*m_position));
    }
}

Qt::CursorShape ToolInput::cursorFor(CursorShape shape) {
    switch (shape) {
    case CursorShape::Arrow:
        break;
    case CursorShape::Cross:
        return Qt::CrossCursor;
    case CursorShape::Move:
        return Qt::SizeAllCursor;
    case CursorShape::Rotate:
        return Qt::PointingHandCursor;
    case CursorShape::Forbidden:
        return Qt::ForbiddenCursor;
    case CursorShape::ResizeHorizontal:
        return Qt::SizeHorCursor;
    case CursorShape::ResizeVertical:
        return Qt::SizeVerCursor;
    case CursorShape::ResizeRising:
        return Qt::SizeBDiagCursor;
    case CursorShape::ResizeFalling:
        return Qt::SizeFDiagCursor;
    }
    return Qt::ArrowCursor;
}

bool ToolInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return handleMouse(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(*static_cast<QKeyEvent*>(event));
    case QEvent::Hide:
        m_tools.cancelDrag();
        [[fallthrough]];
    case QEvent::Leave:
        m_position.reset();
        m_tools.leave();
        return false;
    default:
        return false;
    }
}

PointerEvent ToolInput::pointerEvent(QPointF at) const {
    const Vec2 position = m_toLevel(at);
    return {.position = position,
            .modifiers = m_modifiers,
            .screenPixel = (m_toLevel(at + QPointF(1, 0)) - position).length()};
}

bool ToolInput::handleMouse(const QMouseEvent& event) {
    m_position = event.position();
    m_modifiers = modifiersOf(event);
    PointerEvent pointer = pointerEvent(event.position());
    if (event.type() == QEvent::MouseMove) {
        if (event.buttons() == Qt::NoButton && m_tools.isDragging()) {
            // The release went elsewhere, to a dialog that opened in mid-drag.
            m_tools.cancelDrag();
        }
        m_tools.move(pointer);
        return true;
    }
    if (event.button() != Qt::LeftButton && event.button() != Qt::RightButton) {
        return false;
    }
    pointer.button = event.button() == Qt::LeftButton ? PointerButton::Left : PointerButton::Right;
    pointer.doubleClick = event.type() == QEvent::MouseButtonDblClick;
    if (event.type() == QEvent::MouseButtonRelease) {
        m_tools.release(pointer);
    } else {
        m_tools.press(pointer);
    }
    return true;
}

bool ToolInput::handleKey(const QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    if (bool* modifier = modifierOfKey(m_modifiers, event.key())) {
        *modifier = pressed;
        repeatMove();
        return false;
    }
    const auto key = toolKeyOf(event.key());
    return pressed && key && m_tools.key(*key, modifiersOf(event));
}

} // namespace tilestride::ui
