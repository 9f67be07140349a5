#include "ui/shell/edit_actions.h"

#include "core/tools/tool_box.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/edit_router.h"
#include "ui/kit/context/listen.h"

namespace tilestride::ui {
namespace {

class EditActions {
    Q_DECLARE_TR_FUNCTIONS(EditActions)

public:
    static void addUndoAndRedo(EditorContext& context) {
        Document& document = context.workspace.document;
        ToolBox& tools = context.tools;
        QAction* undo = context.actions.add({
            .id = "edit.undo",
            .text = tr("Undo"),
            .icon = "undo",
            .keys = {"Ctrl+Z"},
            .bar = Bar::Main,
            .run = [&] { tools.isDragging() ? tools.cancelDrag() : document.undo(); },
            .enabled = [&] { return document.canUndo() || document.inTransaction(); },
        });
        QAction* redo = context.actions.add({
            .id = "edit.redo",
            .text = tr("Redo"),
            .icon = "redo",
            .keys = {"Ctrl+Shift+Z", "Ctrl+Y"},
            .bar = Bar::Main,
            .run = [&] { tools.isDragging() ? tools.cancelDrag() : document.redo(); },
            .enabled = [&] { return document.canRedo(); },
        });
        listen(document.historyChanged, undo, [&document, undo, redo] {
            const std::size_t position = document.history().position();
            const auto label = [&](std::size_t step) {
                return withoutMnemonics(translated(document.history().label(step).c_str()));
            };
            undo->setText(document.canUndo() ? tr("Undo %1").arg(label(position - 1)) : tr("Undo"));
            redo->setText(document.canRedo() ? tr("Redo %1").arg(label(position)) : tr("Redo"));
        });
    }

    static void addRoutedCommands(EditorContext& context) {
        const auto add = [&](EditCommand command, int group, const char* id, const QString& text,
                             const char* icon, const char* key) {
            context.actions.add({.id = id,
                                 .text = text,
                                 .group = group,
                                 .icon = icon,
                                 .keys = {key},
                                 .run = [&context, command] { context.editRouter.run(command); }});
        };
        using enum EditCommand;
        add(Cut, 10, "edit.cut", tr("Cut"), "cut", "Ctrl+X");
        add(Copy, 10, "edit.copy", tr("Copy"), "copy", "Ctrl+C");
        add(Paste, 10, "edit.paste", tr("Paste"), "paste", "Ctrl+V");
        add(Duplicate, 10, "edit.duplicate", tr("Duplicate"), "duplicate", "Ctrl+D");
        add(Delete, 10, "edit.delete", tr("Delete"), "delete", "Del");
        add(SelectAll, 20, "edit.selectAll", tr("Select All"), "", "Ctrl+A");
        add(SelectNone, 20, "edit.selectNone", tr("Select None"), "", "Ctrl+Shift+A");
    }
};

} // namespace

void installEditActions(EditorContext& context) {
    EditActions::addUndoAndRedo(context);
    EditActions::addRoutedCommands(context);
}

} // namespace tilestride::ui
