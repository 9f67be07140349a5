#include "ui/level/layers/layer_tree.h"

#include "ui/kit/context/listen.h"
#include "ui/level/layers/layer_tree_model.h"

#include <QHeaderView>
#include <QMouseEvent>

namespace tilestride::ui {

LayerTree::LayerTree(Workspace& workspace)
    : m_workspace(workspace), m_model(new LayerTreeModel(workspace, this)) {
    setObjectName("layers.tree");
    setAccessibleName(tr("Layers"));
    setModel(m_model);
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);

    constexpr int switchWidth = 24;
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(switchWidth);
    header()->setDefaultSectionSize(switchWidth);
    header()->setSectionResizeMode(LayerTreeModel::NameColumn, QHeaderView::Stretch);

    connect(m_model, &QAbstractItemModel::modelReset, this, &LayerTree::restoreAfterReset);
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_collapsed.insert(m_model->layerAt(index)); });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_collapsed.erase(m_model->layerAt(index)); });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) {
                    m_workspace.layer.set(m_model->layerAt(index));
                }
            });
    listen(workspace.layer.changed, this, [this] { showCurrent(); });
    restoreAfterReset();
}

void LayerTree::renameCurrent() {
    setFocus();
    if (state() != EditingState) {
        edit(m_model->indexOf(*m_workspace.layer));
    }
}

void LayerTree::mousePressEvent(QMouseEvent* event) {
    if (!toggleSwitchAt(*event)) {
        QTreeView::mousePressEvent(event);
        if (indexAt(event->position().toPoint()).isValid()) {
            m_workspace.subject.set(Subject::Layer);
        }
    }
}

void LayerTree::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleSwitchAt(*event)) {
        QTreeView::mouseDoubleClickEvent(event);
    }
}

bool LayerTree::toggleSwitchAt(const QMouseEvent& event) {
    // On the press, and without choosing the layer: one hides others to see the one being painted.
    const QModelIndex index = indexAt(event.position().toPoint());
    return event.button() == Qt::LeftButton && index.column() > LayerTreeModel::NameColumn &&
           m_model->setData(index, !index.data(Qt::EditRole).toBool(), Qt::EditRole);
}

void LayerTree::restoreAfterReset() {
    const std::set<LayerId> collapsedBefore = m_collapsed;
    expandAll();
    for (const LayerId id : collapsedBefore) {
        collapse(m_model->indexOf(id));
    }
    showCurrent();
}

void LayerTree::showCurrent() {
    const QModelIndex index = m_model->indexOf(*m_workspace.layer);
    if (index.isValid() && index != currentIndex().siblingAtColumn(LayerTreeModel::NameColumn)) {
        setCurrentIndex(index);
    }
}

} // namespace tilestride::ui
