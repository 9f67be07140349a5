#pragma once

#include "core/edit/inspect/row.h"
#include "core/edit/workspace.h"

#include <QAbstractItemModel>

namespace tilestride::ui {

/// Shows rows. New rows are matched to the old by key, so a view keeps its place and its editor.
class RowModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ValueColumn, ButtonColumn, ColumnCount };
    enum class Button { None, Command, Revert, Offer, Add, Remove };

    RowModel(const Workspace& workspace, QObject* parent);

    void setRows(std::vector<Row> rows);
    /// Without its children. For an invalid index, a row that allows nothing.
    const Row& rowAt(const QModelIndex& index) const { return nodeAt(index).row; }
    /// The keys from the top down to the row.
    QStringList pathOf(const QModelIndex& index) const;
    QModelIndex indexOf(const QStringList& path, Column column = NameColumn) const;
    /// What the button at the end of a row does.
    static Button buttonOf(const Row& row);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Node {
        Row row;
        Node* parent = nullptr;
        int place = 0;
        std::vector<std::unique_ptr<Node>> children;
    };

    const Node& nodeAt(const QModelIndex& index) const;
    static std::unique_ptr<Node> makeNode(Row row, Node& parent);
    static void renumber(Node& node);
    void reconcile(Node& node, const QModelIndex& at, std::vector<Row> rows);
    QVariant nameData(const Row& row, int role) const;
    QVariant valueData(const Row& row, int role) const;
    QVariant buttonData(const Row& row, int role) const;

    const Workspace& m_workspace;
    Node m_root;
};

} // namespace tilestride::ui
