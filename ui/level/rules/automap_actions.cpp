#include "ui/level/rules/automap_actions.h"

#include "core/edit/automap/automap.h"
#include "core/edit/workspace.h"
#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/file_dialogs.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/shell.h"
#include "ui/kit/tasks/long_edit.h"
#include "ui/kit/tasks/run_task.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace tilestride::ui {
namespace {

class Automapping {
    Q_DECLARE_TR_FUNCTIONS(Automapping)

public:
    /// False if the user cancels.
    static bool chooseRules(EditorContext& context) {
        const auto file =
            askForFileToOpen(context, tr("Choose AutoMap Rules"), tr("Rules (*.txt *.tmx *.tmj)"));
        if (file) {
            context.workspace.document.edit(translatable("Choose AutoMap Rules"),
                                            [&](Project& draft) { draft.automapRules = *file; });
        }
        return file.has_value();
    }

    static bool hasOrChoosesRules(EditorContext& context) {
        return !context.workspace.project().automapRules.empty() || chooseRules(context);
    }

    static void report(EditorContext& context, const Error& error) {
        context.shell.showError(tr("The AutoMap rules could not be read."), error);
    }

    static void run(EditorContext& context, LiveAutomap& live) {
        Workspace& workspace = context.workspace;
        if (!hasOrChoosesRules(context)) {
            return;
        }
        const auto rules = runTask(context.shell.mainWidget(), tr("Reading the rules…"),
                                   [file = workspace.project().automapRules](const Progress&) {
                                       return readRuleFiles(file);
                                   });
        if (rules && !*rules) {
            report(context, rules->error());
        } else if (rules) {
            const Region& selected = *workspace.selectedCells;
            // Or the output would be taken for drawing, and mapped again.
            const QScopedValueRollback paused(live.isOn, false);
            runLongEdit(context, translatable("AutoMap"),
                        [maps = (*rules)->maps, level = *workspace.level,
                         seed = workspace.document.ids().next<LayerId>().value,
                         cells = selected.empty() ? std::nullopt
                                                  : std::optional(selected)](Project& draft) {
                            IdSource ids(seed);
                            automap(draft, level, maps, ids, cells);
                        });
        }
    }

    static void addActions(EditorContext& context, const std::shared_ptr<LiveAutomap>& live) {
        const auto add = [&context](ActionSpec spec) {
            spec.menu = Menu::Level;
            spec.group = 35;
            spec.enabled = [&context] { return context.workspace.currentLevel() != nullptr; };
            context.actions.add(std::move(spec));
        };
        add({.id = "automap.run",
             .text = tr("AutoMap"),
             .keys = {"Ctrl+M"},
             .run = [&context, live] { run(context, *live); }});
        add({.id = "automap.whileDrawing",
             .text = tr("AutoMap While Drawing"),
             .run = [&context, live] { live->isOn = !live->isOn && hasOrChoosesRules(context); },
             .checked = [live] { return live->isOn; }});
        add({.id = "automap.chooseRules", .text = tr("Choose AutoMap Rules…"), .run = [&context] {
                 chooseRules(context);
             }});
    }
};

} // namespace

void installAutomapping(EditorContext& context) {
    Document& document = context.workspace.document;
    const auto live = std::make_shared<LiveAutomap>(document.ids());
    document.addDerivation(
        [live](const Project& before, Project& draft) { live->follow(before, draft); });
    // In the middle of a stroke, a dialog would be in the way.
    listen(live->failed, &context.actions,
           [&context](const Error& error) { context.shell.showMessage(toQt(error.message())); });
    Automapping::addActions(context, live);
}

} // namespace tilestride::ui
