#pragma once

#include "core/edit/rules/rule_editor.h"
#include "ui/kit/context/editor_context.h"

#include <QPointer>
#include <QStackedWidget>

namespace tilestride::ui {

struct ActionSpec;
class RuleForm;

/// The rules of the current layer: their list, the chosen one's pattern, and its settings.
class RulesPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit RulesPanel(EditorContext& context);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addLayerCommands();
    QList<QAction*> addListCommands();
    QAction* addCommand(ActionSpec spec);
    void chooseTerrain();
    void learn();
    std::optional<RuleRef> ruleUnderPointer() const;
    /// The cells in sight from which the chosen rule has placed something.
    void lightUpMatches();

    EditorContext& m_context;
    RuleEditor m_editor;
    RuleForm* m_form;
    /// The context goes before the widgets do.
    QPointer<LevelCanvas> m_canvas;
};

} // namespace tilestride::ui
