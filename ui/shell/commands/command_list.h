#pragma once

#include <QTreeWidget>

class QLineEdit;

namespace tilestride::ui {

/// Commands and their keys, narrowed by what is typed in a search field.
class CommandList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { NameColumn, KeysColumn };

    /// The field's arrow keys then move through the list.
    explicit CommandList(QLineEdit* search);

    /// Rows keep the index they were added at.
    QTreeWidgetItem* addCommand(const QIcon& icon, const QString& path, const QString& keys);
    /// -1 if nothing is chosen.
    int currentRow() const;
    void narrowTo(const QString& search);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLineEdit* m_search;
};

} // namespace tilestride::ui
