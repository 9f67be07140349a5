#pragma once

#include "ui/project/recovery/held_copy.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace tilestride::ui {

/// Offers back the work that was left. It is accepted to recover `chosen`, and discards by itself.
class RecoveryDialog : public QDialog {
    Q_OBJECT

public:
    /// `work` is not empty.
    RecoveryDialog(std::vector<LeftWork> work, QWidget* parent);

    const LeftWork& chosen() const;

private:
    void fillList();
    int chosenRow() const;
    void discardChosen();
    void showNote();

    std::vector<LeftWork> m_work;
    QTreeWidget* m_list;
    QLabel* m_note;
};

} // namespace tilestride::ui
