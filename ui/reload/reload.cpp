#include "ui/reload/reload.h"

#include "core/base/text.h"
#include "core/edit/merge/project_merge.h"
#include "core/edit/workspace.h"
#include "core/io/native/project_files.h"
#include "ui/context/conversions.h"
#include "ui/context/shell.h"
#include "ui/files/file_warnings.h"
#include "ui/reload/reload_question.h"
#include "ui/tasks/run_task.h"

namespace tilestride::ui {
namespace {

/// Nothing if the user would rather decide later.
std::optional<Project> chooseVersion(EditorContext& context, const QString& name,
                                     const Project& base, const Project& theirs) {
    using enum ProjectMerge::Side;
    const Document& document = context.workspace.document;
    const Project ours = document.project();
    const ProjectMerge merge(base, ours, theirs, Theirs);
    if (!document.isModified() || ours == base || merge.project == ours) {
        return merge.project;
    }
    switch (ReloadQuestion(name, merge, context.shell.mainWidget()).ask()) {
    case ReloadQuestion::Answer::PreferOurs:
        return ProjectMerge(base, document.project(), theirs, Ours).project;
    case ReloadQuestion::Answer::PreferTheirs:
        return ProjectMerge(base, document.project(), theirs, Theirs).project;
    case ReloadQuestion::Answer::OnlyTheirs:
        return theirs;
    case ReloadQuestion::Answer::Later:
        break;
    }
    return std::nullopt;
}

/// A level that cannot be read looks deleted, which is no version to choose over one's own edits.
Result<> checkNothingEditedIsBroken(const Document& document, const Project& base,
                                    const Project& theirs) {
    const Warnings known = unreadFiles(base);
    const Warnings unread = unreadFiles(theirs);
    const auto broken = std::ranges::find_if(unread, [&](const Error& each) {
        return std::ranges::count(known, each.file, &Error::file) == 0;
    });
    if (broken != unread.end() && document.isModified() &&
        ProjectMerge(base, document.project(), theirs, ProjectMerge::Side::Ours).hasClashes()) {
        return failure(*broken);
    }
    return {};
}

void showVersion(Document& document, const Project& version, const Project& onDisk) {
    const bool isSaved = !document.isModified() || version == onDisk;
    document.edit(translatable("Reload from Disk"), [&](Project& draft) { draft = version; });
    if (isSaved) {
        document.markSaved();
    } else {
        document.markModified();
    }
}

} // namespace

Result<bool> reloadProject(EditorContext& context, const std::filesystem::path& file,
                           StoredProject& stored) {
    const QString name = toQt(file.filename());
    FileStamps stamps(file);
    auto read = runTask(
        context.shell.mainWidget(), ReloadQuestion::tr("Reloading “%1”…").arg(name),
        [file](const Progress& progress) { return loadProjectWithProgress(file, progress); });
    if (!read) {
        return false;
    }
    Result<OpenedProject>& opened = *read;
    if (!opened) {
        return failure(opened.error());
    }
    if (opened->project == stored.project) {
        stored.stamps = std::move(stamps);
        return true;
    }
    if (const Result<> sound =
            checkNothingEditedIsBroken(context.workspace.document, stored.project, opened->project);
        !sound) {
        return failure(sound.error());
    }
    const std::optional<Project> version =
        chooseVersion(context, name, stored.project, opened->project);
    if (!version) {
        return false;
    }
    stored = {std::move(opened->project), std::move(stamps)};
    showVersion(context.workspace.document, *version, stored.project);
    context.shell.showMessage(ReloadQuestion::tr("Reloaded %1, which changed on disk").arg(name));
    context.shell.showWarnings(ReloadQuestion::tr("“%1” was reloaded, with warnings.").arg(name),
                               seenFrom(file, opened->warnings));
    return true;
}

} // namespace tilestride::ui
