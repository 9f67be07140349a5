#pragma once

#include "core/edit/workspace.h"
#include "ui/kit/context/editor_context.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace tilestride::ui {

class RowTree;

/// The rows of the workspace's subject, under a chooser of subjects and over a strip that adds a
/// custom property.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    InspectorPanel(EditorContext& context, QAction* editTypes);

    RowTree& tree() { return *m_tree; }
    void askForPropertyName();

private:
    void followWorkspace();
    void showSubjects();
    void showTypes();
    void addProperty();

    EditorContext& m_context;
    QComboBox* m_subjects;
    RowTree* m_tree;
    QLineEdit* m_newName;
    QComboBox* m_newType;
    Subject m_shown = Subject::Level;
};

} // namespace tilestride::ui
