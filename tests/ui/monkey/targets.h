#pragma once

#include "tests/support/dice.h"

#include <QWidget>

namespace tilestride::test {

/// Something in sight that takes input, views more often than buttons; failing that, `window`.
QWidget& anyControlIn(QWidget& window, Dice& dice);
/// In a list, most often on one of its rows.
QPoint anyPointIn(const QWidget& widget, Dice& dice);

Qt::KeyboardModifiers anyModifiers(Dice& dice);
Qt::Key anyKey(Dice& dice);
Qt::Key anyGameKey(Dice& dice);
/// Numbers and names, both likely and awkward.
QString anyText(Dice& dice);

} // namespace tilestride::test
