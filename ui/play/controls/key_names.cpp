#include "ui/play/controls/key_names.h"

#include <QKeyEvent>

#include <map>

namespace tilestride::ui {
namespace {

/// Qt does not tell the two Shift keys apart, but the system's own codes do.
bool isRightHandModifier(const QKeyEvent& event) {
#if defined(Q_OS_MACOS)
    return QList<quint32>{0x36, 0x3c, 0x3d, 0x3e}.contains(event.nativeVirtualKey());
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == 0x36 || event.nativeScanCode() > 0xff;
#else
    return QList<quint32>{0xffe2, 0xffe4, 0xffe8, 0xffea, 0xffec}.contains(
        event.nativeVirtualKey());
#endif
}

/// What a US keyboard has in the key's place, or 0. This keeps WASD working in a Cyrillic layout,
/// and "1" the same key while Shift makes it "!".
int usKeyAt(quint32 scanCode) {
#if defined(Q_OS_WIN)
    constexpr quint32 firstCode = 2;
#else
    constexpr quint32 firstCode = 10;
#endif
    constexpr std::string_view places = R"(1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
    const std::size_t index = scanCode - firstCode;
    return index < places.size() && places[index] != ' ' ? places[index] : 0;
}

std::optional<KeyButton> keyOfCode(int code) {
    static const std::map<int, std::string_view> spelledOtherwise{{Qt::Key_Return, "Enter"},
                                                                  {Qt::Key_Escape, "Escape"},
                                                                  {Qt::Key_Backtab, "Tab"},
                                                                  {Qt::Key_Insert, "Insert"},
                                                                  {Qt::Key_Delete, "Delete"},
                                                                  {Qt::Key_PageUp, "PageUp"},
                                                                  {Qt::Key_PageDown, "PageDown"},
                                                                  {Qt::Key_AltGr, "AltRight"},
                                                                  {'-', "Minus"},
                                                                  {'=', "Equal"},
                                                                  {'[', "BracketLeft"},
                                                                  {']', "BracketRight"},
                                                                  {'\\', "Backslash"},
                                                                  {';', "Semicolon"},
                                                                  {'\'', "Quote"},
                                                                  {'`', "Backquote"},
                                                                  {',', "Comma"},
                                                                  {'.', "Period"},
                                                                  {'/', "Slash"}};
    const auto found = spelledOtherwise.find(code);
    return found != spelledOtherwise.end() ? keyNamed(found->second)
                                           : keyNamed(QKeySequence(code).toString().toStdString());
}

} // namespace

std::optional<KeyButton> keyOf(const QKeyEvent& event) {
    static const std::map<int, std::string> modifiers{{Qt::Key_Shift, "Shift"},
                                                      {Qt::Key_Control, "Control"},
                                                      {Qt::Key_Alt, "Alt"},
                                                      {Qt::Key_Meta, "Meta"}};
    static const std::map<int, std::string> numpadSigns{{'+', "Add"},      {'-', "Subtract"},
                                                        {'*', "Multiply"}, {'/', "Divide"},
                                                        {'.', "Decimal"},  {',', "Decimal"}};
    const int code = event.key();
    if (modifiers.contains(code)) {
        return KeyButton{modifiers.at(code) + (isRightHandModifier(event) ? "Right" : "Left")};
    }
    if (event.modifiers().testFlag(Qt::KeypadModifier)) {
        if (code >= '0' && code <= '9') {
            return KeyButton{"Numpad" + std::to_string(code - '0')};
        }
        if (numpadSigns.contains(code)) {
            return KeyButton{"Numpad" + numpadSigns.at(code)};
        }
    }
    const std::optional<KeyButton> key = keyOfCode(code);
    return key ? key : keyOfCode(usKeyAt(event.nativeScanCode()));
}

std::optional<MouseInput> mouseInputOf(const QMouseEvent& event) {
    switch (event.button()) {
    case Qt::LeftButton:
        return MouseInput::Left;
    case Qt::MiddleButton:
        return MouseInput::Middle;
    case Qt::RightButton:
        return MouseInput::Right;
    case Qt::BackButton:
        return MouseInput::Back;
    case Qt::ForwardButton:
        return MouseInput::Forward;
    default:
        return std::nullopt;
    }
}

} // namespace tilestride::ui
