#pragma once

#include "ui/level/inspector/row_delegate.h"

#include <QSet>
#include <QTimer>
#include <QTreeView>

namespace tilestride::ui {

/// Rows that are edited in place, and that follow the document.
class RowTree : public QTreeView {
    Q_OBJECT

public:
    using Source = std::function<std::vector<Row>()>;

    RowTree(EditorContext& context, Source source);

    RowModel& rows() { return *m_model; }
    RowEditing& editing() { return m_editing; }

    void refresh();
    /// Many calls cost one refresh; while hidden, none.
    void refreshSoon();
    /// Call when the inspected objects change. Pending input still goes to the previous ones.
    void retarget();
    void finishEditing();
    /// Shows the row and starts editing that column of it.
    void startEditing(const QStringList& path, RowModel::Column column);
    /// Removes the current row, or reverts it.
    void removeCurrent();

signals:
    void refreshed();
    /// The user wants to add a row that needs a name.
    void nameWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    void restoreExpansion(const QModelIndex& index);
    void activate(const QModelIndex& index, std::size_t axis = 0);
    void pressButton(const QModelIndex& index);
    void addChild(const QModelIndex& index);
    void showMenu(const QModelIndex& index, QPoint globalPosition);

    RowEditing m_editing;
    Source m_source;
    RowModel* m_model;
    RowDelegate* m_delegate;
    QTimer m_refreshTimer;
    bool m_retargeted = false;
    QSet<QStringList> m_collapsed;
    QPersistentModelIndex m_pressed;
    /// Made current by the next refresh.
    QStringList m_renamedTo;
    QStringList m_lastAddedTo;
};

} // namespace tilestride::ui
