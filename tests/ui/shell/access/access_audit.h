#pragma once

#include <QSet>
#include <QWidget>

namespace tilestride::ui {
class ActionTable;
} // namespace tilestride::ui

namespace tilestride::test {

/// Collects what would stop someone who has no mouse, or who has the screen read out.
class AccessAudit {
public:
    explicit AccessAudit(const ui::ActionTable& actions) : m_actions(actions) {}

    /// Every control that shows in `part` needs a name, and a tooltip with its key if it has one.
    void checkWords(QWidget* part);
    /// The same, and a way to it by keyboard. It moves the focus.
    void check(QWidget* part);

    /// A line for each fault.
    QString faults() const { return m_faults.join('\n'); }
    qsizetype controlCount() const { return m_seen.size(); }

private:
    bool hasCommand(const QWidget* control) const;
    QKeySequence keyOf(const QWidget* control) const;
    void report(const QWidget* control, const QString& fault);

    const ui::ActionTable& m_actions;
    QStringList m_faults;
    QSet<const QWidget*> m_seen;
};

/// Whether the window's menu bar leads to it.
bool isInMenuBar(const QAction* action);

} // namespace tilestride::test
