#pragma once

#include "core/edit/rules/rule_editor.h"
#include "ui/kit/context/editor_context.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace tilestride::ui {

class PatternView;

/// The chosen rule's pattern, and what it places.
class RuleForm : public QWidget {
    Q_OBJECT

public:
    RuleForm(EditorContext& context, RuleEditor& editor);

    /// The value that clicks ask for, or the first if they ask for no single one.
    std::uint32_t chosenValue() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeVariantBar();
    CellTest chosenTest() const;
    void follow();
    void listTests(const ValueLayer& values);

    EditorContext& m_context;
    RuleEditor& m_editor;
    QComboBox* m_test;
    QComboBox* m_size;
    PatternView* m_pattern;
    QListWidget* m_variants;
    std::vector<CellTest> m_tests;
};

} // namespace tilestride::ui
