#pragma once

#include <QDialog>
#include <QDialogButtonBox>

namespace tilestride::ui {

/// Buttons that accept or reject `dialog`, as their roles say.
inline QDialogButtonBox* makeDialogButtons(
    QDialog& dialog,
    QDialogButtonBox::StandardButtons which = QDialogButtonBox::Ok | QDialogButtonBox::Cancel) {
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace tilestride::ui
