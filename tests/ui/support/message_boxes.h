#pragma once

#include <QAbstractButton>
#include <QMessageBox>
#include <QTest>

namespace tilestride::test {

/// Clicks the button with that text, and gives the text of the box.
inline QString answerMessageBox(QWidget* dialog, const QString& button) {
    const auto* box = qobject_cast<QMessageBox*>(dialog);
    QString text = box->text();
    for (QAbstractButton* each : box->buttons()) {
        if (each->text().remove('&') == button) {
            QTest::mouseClick(each, Qt::LeftButton);
            return text;
        }
    }
    qFatal("No %s in: %s", qPrintable(button), qPrintable(text));
}

} // namespace tilestride::test
