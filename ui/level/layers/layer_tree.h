#pragma once

#include "core/model/ids.h"

#include <QTreeView>

#include <set>

namespace tilestride {
class Workspace;
}

namespace tilestride::ui {

class LayerTreeModel;

/// The list of layers, kept in step with the workspace's current one.
class LayerTree : public QTreeView {
    Q_OBJECT

public:
    explicit LayerTree(Workspace& workspace);

    void renameCurrent();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    /// Letters choose tools, wherever the focus is.
    void keyboardSearch(const QString& /*search*/) override {}

private:
    bool toggleSwitchAt(const QMouseEvent& event);
    void restoreAfterReset();
    void showCurrent();

    Workspace& m_workspace;
    LayerTreeModel* m_model;
    std::set<LayerId> m_collapsed;
};

} // namespace tilestride::ui
