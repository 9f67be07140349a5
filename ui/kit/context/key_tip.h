#pragma once

#include <QCoreApplication>
#include <QKeySequence>

namespace tilestride::ui {

/// The tooltip of a command, such as "Save (Ctrl+S)".
inline QString keyTip(const QString& name, const QKeySequence& key) {
    return key.isEmpty() ? name
                         : QCoreApplication::translate("KeyTip", "%1 (%2)")
                               .arg(name, key.toString(QKeySequence::NativeText));
}

} // namespace tilestride::ui
