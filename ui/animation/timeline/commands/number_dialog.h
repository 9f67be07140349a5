#pragma once

#include <QList>
#include <QString>

#include <functional>
#include <optional>

class QWidget;

namespace tilestride::ui {

struct NumberField {
    QString label;
    int value = 0;
    int least = 0;
    int most = 0;
};

/// Asks for whole numbers. `describe` is called with them at first and after each change, and says
/// what would come of them; if it says nothing, they cannot be accepted.
std::optional<QList<int>> askForNumbers(QWidget* parent, const QString& title,
                                        const QList<NumberField>& fields,
                                        const std::function<QString(const QList<int>&)>& describe);

} // namespace tilestride::ui
