#pragma once

#include "core/edit/layer_tree.h"
#include "core/edit/workspace.h"

#include <QAbstractItemModel>

namespace tilestride::ui {

/// The current level's layers, the topmost first.
class LayerTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column { NameColumn, VisibleColumn, LockedColumn, ColumnCount };

    explicit LayerTreeModel(Workspace& workspace, QObject* parent = nullptr);

    LayerId layerAt(const QModelIndex& index) const;
    QModelIndex indexOf(LayerId id) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// The name, or whether the layer is visible or locked, for `Qt::EditRole`.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    void follow();
    /// Null for the root.
    const PlacedLayer* placedAt(const QModelIndex& index) const;
    const std::vector<Layer>& childrenOf(const QModelIndex& parent) const;

    Workspace& m_workspace;
    /// The version that the views know. The document may be ahead of it.
    Level m_shown;
    /// Points into `m_shown`.
    LayersById m_layers;
};

} // namespace tilestride::ui
