#pragma once

#include "core/tools/objects/object_tool_options.h"
#include "ui/kit/context/editor_context.h"

#include <QPlainTextEdit>

namespace tilestride::ui {

/// The field, over the level, in which an entity's text is typed. Leaving it keeps what was typed.
class CanvasTextEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    CanvasTextEditor(EditorContext& context, const ObjectToolOptions& options);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void open(const TextTarget& target);
    void fitToText();
    void keep();
    void dismiss();

    EditorContext& m_context;
    /// Empty while it is closed.
    std::optional<TextTarget> m_target;
    /// At the size it has in the level.
    QFont m_levelFont;
};

} // namespace tilestride::ui
