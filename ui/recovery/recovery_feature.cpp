#include "ui/recovery/recovery_feature.h"

#include "core/base/text.h"
#include "core/edit/workspace.h"
#include "core/io/file/folders.h"
#include "core/io/native/project_files.h"
#include "ui/context/action_table.h"
#include "ui/context/shell.h"
#include "ui/files/file_controller.h"
#include "ui/recovery/recovery_dialog.h"
#include "ui/recovery/recovery_keeper.h"
#include "ui/recovery/second_editor_banner.h"
#include "ui/tasks/run_task.h"

#include <QGuiApplication>
#include <QSessionManager>

namespace tilestride::ui {
namespace {

/// Over a project's own file the work is one step, so that Undo shows what was saved.
void showRecovered(EditorContext& context, const Project& recovered, const WorkOrigin& origin) {
    if (!isTaken(origin.file) || !context.files.open(origin.file)) {
        const LevelInfo usual;
        context.files.startNew(usual.size, usual.cellSize);
    }
    Document& document = context.workspace.document;
    if (context.files.path().empty()) {
        document.reset(recovered);
        document.markModified();
    } else {
        document.edit(translatable("Recover Unsaved Work"), [&](Project& project) {
            project = withNewParts(recovered, project, origin.parts);
        });
    }
}

void recoverWork(EditorContext& context, LeftWork work) {
    QWidget* window = context.shell.mainWidget();
    const auto outcome = runTask(window, RecoveryDialog::tr("Recovering…"),
                                 [file = work.copy->files.projectFile()](const Progress& progress) {
                                     return loadProjectWithProgress(file, progress);
                                 });
    if (!outcome) {
        return;
    }
    const Result<OpenedProject>& copy = *outcome;
    if (!copy) {
        context.shell.showError(RecoveryDialog::tr("The work could not be recovered."),
                                copy.error());
        return;
    }
    if (!copy->warnings.empty()) {
        // What a damaged copy lacks was not deleted by the user.
        work.origin.parts.clear();
    }
    showRecovered(context, copy->project, work.origin);
    window->findChild<RecoveryKeeper*>()->adopt(std::move(work.copy));
    context.shell.showWarnings(RecoveryDialog::tr("The work is recovered, with warnings."),
                               copy->warnings);
}

/// Logging out closes no window, so nothing else would ask.
void prepareForLogout(EditorContext& context, RecoveryKeeper& keeper, QSessionManager& session) {
    keeper.flush();
    if (context.workspace.document.isModified() && session.allowsInteraction()) {
        if (context.files.confirmLeaving()) {
            keeper.dropCopy();
            keeper.flush();
            session.release();
        } else {
            session.cancel();
        }
    }
}

} // namespace

void installRecovery(EditorContext& context) {
    auto* keeper = new RecoveryKeeper(context);
    QObject::connect(
        qGuiApp, &QGuiApplication::commitDataRequest, keeper,
        [&context, keeper](QSessionManager& session) {
            prepareForLogout(context, *keeper, session);
        },
        Qt::DirectConnection);
    context.shell.addAboveLevel(new SecondEditorBanner(context));
    context.actions.add({.id = "file.recover",
                         .text = RecoveryDialog::tr("Recover Unsaved Work…"),
                         .menu = Menu::File,
                         .group = 10,
                         .run = [&context] {
                             if (!offerRecovery(context)) {
                                 context.shell.showMessage(
                                     RecoveryDialog::tr("There is nothing to recover"));
                             }
                         }});
}

bool offerRecovery(EditorContext& context) {
    std::vector<LeftWork> work = claimLeftWork();
    if (work.empty()) {
        return false;
    }
    RecoveryDialog dialog(std::move(work), context.shell.mainWidget());
    if (dialog.exec() == QDialog::Accepted && context.files.confirmLeaving()) {
        recoverWork(context, dialog.chosen());
    }
    return true;
}

} // namespace tilestride::ui
