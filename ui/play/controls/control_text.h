#pragma once

#include "core/play/controls/controls.h"

#include <QCoreApplication>

namespace tilestride::ui {

/// How actions and buttons are shown to the user.
class ControlText {
    Q_DECLARE_TR_FUNCTIONS(ControlText)

public:
    /// The built-in actions, the game's before the menus', then the project's own.
    static std::vector<std::string> actionsInOrder(const Controls& controls);
    static QString ofAction(const std::string& name);
    static QString ofChord(const Chord& chord);
    static QString ofAxis(const AxisBinding& axis);

private:
    static std::vector<std::pair<std::string, QString>> actionTitles();
    static QString ofButton(const Button& button);
    static QString onPad(int controller, const QString& what);
};

} // namespace tilestride::ui
