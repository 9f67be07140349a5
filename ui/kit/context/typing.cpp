#include "ui/kit/context/typing.h"

#include <QApplication>
#include <QPointer>
#include <QWidget>

namespace tilestride::ui {

void finishTyping() {
    QWidget* field = QApplication::focusWidget();
    if (!field || !field->testAttribute(Qt::WA_InputMethodEnabled)) {
        return;
    }
    // The field may close, and the focus then goes to what it lay in.
    QList<QPointer<QWidget>> heirs;
    for (QWidget* widget = field; widget; widget = widget->parentWidget()) {
        heirs << widget;
    }
    field->clearFocus();
    for (QWidget* heir : heirs) {
        if (heir && heir->isVisible() && heir->focusPolicy() != Qt::NoFocus) {
            heir->setFocus();
            return;
        }
    }
}

} // namespace tilestride::ui
