#pragma once

#include "core/model/level.h"

#include <QDialog>

class QTreeWidget;
class QTreeWidgetItem;

namespace tilestride {
class Workspace;
}

namespace tilestride::ui {

/// The current level's replays, and what each does in the level as it is now.
class ReplaysDialog : public QDialog {
    Q_OBJECT

public:
    ReplaysDialog(Workspace& workspace, QWidget* parent);

signals:
    /// The dialog has closed by then.
    void watchRequested(const tilestride::Replay& replay);
    void trailRequested(const tilestride::Replay& replay);

private:
    void fill();
    void enableControls();
    QString outcomeOf(const Replay& replay) const;
    void rename(QTreeWidgetItem* item);
    void removeCurrent();
    void closeWith(void (ReplaysDialog::*request)(const Replay&));
    std::size_t currentIndex() const;

    Workspace& m_workspace;
    QTreeWidget* m_list;
    /// The widgets that need a replay to act on.
    QList<QWidget*> m_controls;
};

} // namespace tilestride::ui
