#pragma once

#include "ui/kit/context/editor_context.h"
#include "ui/project/scripts/engine/script_engine.h"

#include <QWidget>

class QPlainTextEdit;

namespace tilestride::ui {

/// A place to type a script, and all that scripts print.
class ScriptConsole : public QWidget {
    Q_OBJECT

public:
    using Work = std::function<Result<Project>(const Project&, const ScriptSetting&)>;

    explicit ScriptConsole(EditorContext& context);

    /// As one undo step, in a task that can be cancelled. `work` must capture by value.
    void run(const Work& work);
    void run(const Script& script);
    void focusInput();

private:
    void append(const QString& text);

    EditorContext& m_context;
    QPlainTextEdit* m_input;
    QPlainTextEdit* m_output;
};

} // namespace tilestride::ui
