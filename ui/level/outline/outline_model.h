#pragma once

#include "core/edit/find/outline.h"
#include "core/edit/workspace.h"

#include <QAbstractItemModel>
#include <QItemSelection>

namespace tilestride::ui {

/// Shows an outline. Each index's internal id is its row's index there.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Where it gives nothing for the first column, that shows the part's name and icon.
    using Describe = std::function<QVariant(const OutlineRow&, int column, int role)>;

    OutlineModel(Workspace& workspace, int columns, Describe describe, QObject* parent);

    const Outline& rows() const { return m_rows; }
    void setRows(Outline rows);
    QModelIndex indexOf(int row, int column = 0) const;
    QItemSelection selectionWhere(const std::function<bool(const OutlineRow&)>& isSelected) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return m_columns; }
    QVariant data(const QModelIndex& index, int role) const override;
    /// Renames.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

private:
    const std::vector<int>& childrenOf(const QModelIndex& parent) const;
    QString nameOf(const OutlineRow& row) const;
    QVariant iconOf(const OutlineRow& row) const;

    Workspace& m_workspace;
    int m_columns;
    Describe m_describe;
    Outline m_rows;
    /// Those of the top, and then of each row.
    std::vector<std::vector<int>> m_children = std::vector<std::vector<int>>(1);
    /// Of each row among its siblings.
    std::vector<int> m_places;
};

} // namespace tilestride::ui
