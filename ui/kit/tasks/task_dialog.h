#pragma once

#include "core/io/file/progress.h"

#include <QDialog>

class QProgressBar;
class QPushButton;

namespace tilestride::ui {

/// Names work that takes long, shows how far it is, and keeps all input from the window behind.
/// Unlike QProgressDialog, it stays when it is too late to cancel: rejected means cancelled.
class TaskDialog : public QDialog {
    Q_OBJECT

public:
    TaskDialog(const QString& title, Progress progress, QWidget* parent);

    void reject() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followProgress();

    Progress m_progress;
    QProgressBar* m_bar;
    QPushButton* m_cancel;
};

} // namespace tilestride::ui
