#pragma once

#include <QDialog>

class QUrl;

namespace tilestride::ui {

/// The manual's pages, with buttons to go back, forward and to the first of them.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    ManualWindow(const QUrl& contents, QWidget* parent);
};

} // namespace tilestride::ui
