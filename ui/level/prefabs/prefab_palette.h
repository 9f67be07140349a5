#pragma once

#include "ui/kit/context/editor_context.h"

#include <QListView>

namespace tilestride::ui {

class PrefabListModel;

/// Thumbnails of the prefabs. A click chooses one and the place tool; so does a drag into the
/// level, which also places it.
class PrefabPalette : public QListView {
    Q_OBJECT

public:
    explicit PrefabPalette(EditorContext& context);

    void renameCurrent();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followWorkspace();

    EditorContext& m_context;
    PrefabListModel* m_model;
};

} // namespace tilestride::ui
