#pragma once

#include "core/edit/rules/rule_editor.h"
#include "ui/kit/context/editor_context.h"

#include <QTreeWidget>

namespace tilestride::ui {

/// The groups and their rules, each rule as its pattern beside its tiles.
class RuleList : public QTreeWidget {
    Q_OBJECT

public:
    RuleList(EditorContext& context, RuleEditor& editor);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    RuleRef refOf(const QTreeWidgetItem* item) const;
    /// While it is hidden, it only notes that it is behind.
    void follow(bool picturesToo);
    void rebuild(const TileRules& rules);
    void showChosen();

    EditorContext& m_context;
    RuleEditor& m_editor;
    LayerId m_definition;
    TileRules m_shown;
    bool m_picturesAreStale = true;
};

/// Such as "Walls, rule 3". Empty if it is gone.
QString describeRule(const Project& project, const RuleRef& ref);

} // namespace tilestride::ui
