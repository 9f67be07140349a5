#pragma once

#include "core/edit/terrain/terrain_ref.h"
#include "ui/kit/context/editor_context.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;

namespace tilestride::ui {

class MarkingView;

/// Marks tiles of the current sheet as a terrain. Each change is an undo step at once.
class TerrainDialog : public QDialog {
    Q_OBJECT

public:
    /// With a `terrain` that dangles, the first mark begins a new one.
    TerrainDialog(EditorContext& context, const TerrainRef& terrain);

    /// The one that was marked last.
    TerrainRef terrain() const;

private:
    QLayout* makeChoices();
    void followProject();
    void followChoices();

    Workspace& m_workspace;
    MarkingView* m_view;
    QListWidget* m_layouts;
    QComboBox* m_terrain;
    QComboBox* m_around;
    QComboBox* m_kind;
    QLabel* m_hint;
    /// The rows of `m_terrain`.
    std::vector<TerrainRef> m_listed;
};

} // namespace tilestride::ui
