#pragma once

#include <QIcon>
#include <QString>

namespace tilestride::ui {

/// The line icon :/icons/NAME.svg, tinted from the application palette whenever it is painted.
/// An unknown name gives a null icon.
QIcon themedIcon(const QString& name);

/// The full-colour logo.
QIcon applicationIcon();

} // namespace tilestride::ui
