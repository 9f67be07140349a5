#include "ui/kit/tasks/long_edit.h"

#include "core/edit/workspace.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/shell.h"
#include "ui/kit/tasks/run_task.h"

namespace tilestride::ui {

bool runLongEdit(EditorContext& context, const std::string& label, const Edit& edit) {
    Document& document = context.workspace.document;
    Project before;
    std::optional<Project> after;
    // It starts over rather than drop a change that was made meanwhile.
    do {
        before = document.project();
        after = runTask(context.shell.mainWidget(), translated(label.c_str()),
                        [before, edit](const Progress&) {
                            Project draft = before;
                            edit(draft);
                            return draft;
                        });
    } while (after && document.project() != before);
    if (after) {
        document.edit(label, [&](Project& draft) { draft = std::move(*after); });
    }
    return after.has_value();
}

bool runLongLevelEdit(EditorContext& context, const std::string& label,
                      std::function<void(Level&)> edit) {
    return runLongEdit(context, label,
                       [id = *context.workspace.level, edit = std::move(edit)](Project& draft) {
                           if (Level* level = draft.levels.edit(id)) {
                               edit(*level);
                           }
                       });
}

} // namespace tilestride::ui
