#pragma once

#include "ui/shell/commands/key_bindings.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace tilestride::ui {

class CommandList;

/// Lists every command with its keys, and rebinds them. A change holds at once.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const ActionTable& actions, QSettings& settings, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeEditorRow();
    const ActionTable::Entry* currentEntry() const;
    void bindCurrent(const QList<QKeySequence>& keys);
    void refresh();

    KeyBindings m_bindings;
    std::vector<const ActionTable::Entry*> m_entries;
    CommandList* m_list;
    QLineEdit* m_newKey;
    QLabel* m_notice;
};

} // namespace tilestride::ui
