#include "ui/project/reload/reload.h"

#include "core/base/text.h"
#include "core/edit/conform_edit.h"
#include "core/edit/merge/project_merge.h"
#include "core/edit/workspace.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/shell.h"
#include "ui/kit/tasks/run_task.h"
#include "ui/project/files/file_warnings.h"
#include "ui/project/reload/reload_question.h"

namespace tilestride::ui {
namespace {

using Answer = ReloadQuestion::Answer;

Answer askAboutReloading(EditorContext& context, const QString& name, const Project& base,
                         const Project& theirs) {
    const Document& document = context.workspace.document;
    const Project ours = document.project();
    const ProjectMerge merge(base, ours, theirs, ProjectMerge::Side::Theirs);
    if (!document.isModified() || ours == base || merge.project == ours) {
        return Answer::NotNeeded;
    }
    return ReloadQuestion(name, merge, context.shell.mainWidget()).ask();
}

/// A level that cannot be read looks deleted, which is no version to choose over one's own edits.
Result<> checkNothingEditedIsBroken(const Document& document, const Project& base,
                                    const Project& theirs) {
    const Warnings& known = base.unread;
    const Warnings& unread = theirs.unread;
    const auto broken = std::ranges::find_if(unread, [&](const Error& each) {
        return std::ranges::count(known, each.file, &Error::file) == 0;
    });
    if (broken != unread.end() && document.isModified() &&
        ProjectMerge(base, document.project(), theirs, ProjectMerge::Side::Ours).hasClashes()) {
        return failure(*broken);
    }
    return {};
}

/// Gives the number of undo steps that the changes on disk have left without effect.
std::size_t takeInChanges(Document& document, const Project& base, const Project& theirs,
                          Answer answer, const Derivation& conform) {
    using enum ProjectMerge::Side;
    Project version = answer == Answer::OnlyTheirs
                          ? theirs
                          : ProjectMerge(base, document.project(), theirs,
                                         answer == Answer::PreferOurs ? Ours : Theirs)
                                .project;
    // Both sides may have given one number to a new part.
    conform(theirs, version);
    const bool isSaved = !document.isModified() || version == theirs;
    if (answer == Answer::PreferTheirs || answer == Answer::OnlyTheirs) {
        // Giving up edits is the user's own step, which Undo can take back.
        document.edit(translatable("Discard My Changes"), [&](Project& draft) {
            draft = ProjectMerge(theirs, version, base, Ours).project;
        });
    }
    const std::size_t steps = document.history().stepCount();
    document.rebase(version);
    if (isSaved) {
        document.markSaved();
    }
    return steps - document.history().stepCount();
}

} // namespace

Result<bool> reloadProject(EditorContext& context, const Storage& storage,
                           const std::filesystem::path& file, StoredProject& stored) {
    const QString name = toQt(file.filename());
    const FileStamps earlier = storage.stamps(file, stored.project);
    auto read =
        runTask(context.shell.mainWidget(), ReloadQuestion::tr("Reloading “%1”…").arg(name),
                [storage = &storage, file, previous = stored.project](const Progress& progress) {
                    return storage->load(file, progress, &previous);
                });
    if (!read) {
        return false;
    }
    Result<OpenedProject>& opened = *read;
    if (!opened) {
        return failure(opened.error());
    }
    FileStamps stamps = storage.stamps(file, opened->project).backdated(earlier);
    if (opened->project == stored.project) {
        stored.stamps = std::move(stamps);
        return true;
    }
    if (const Result<> sound =
            checkNothingEditedIsBroken(context.workspace.document, stored.project, opened->project);
        !sound) {
        return failure(sound.error());
    }
    const Answer answer = askAboutReloading(context, name, stored.project, opened->project);
    if (answer == Answer::Later) {
        return false;
    }
    const Project base = stored.project;
    stored = {std::move(opened->project), std::move(stamps)};
    const std::size_t lost = takeInChanges(
        context.workspace.document, base, stored.project, answer,
        [&](const Project& before, Project& draft) { conformEdit(storage, file, before, draft); });
    context.shell.showMessage(
        (lost == 0
             ? ReloadQuestion::tr("Reloaded %1, which changed on disk")
             : ReloadQuestion::tr("Reloaded %1. Steps that the changes on disk overlap can no "
                                  "longer be undone."))
            .arg(name));
    context.shell.showWarnings(ReloadQuestion::tr("“%1” was reloaded, with warnings.").arg(name),
                               seenFrom(file, opened->warnings));
    return true;
}

} // namespace tilestride::ui
