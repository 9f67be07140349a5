#include "ui/files/exporter.h"

#include "core/edit/workspace.h"
#include "core/io/formats/formats.h"
#include "core/io/formats/missing_images.h"
#include "core/io/formats/remembered_export.h"
#include "ui/context/conversions.h"
#include "ui/context/shell.h"
#include "ui/context/typing.h"
#include "ui/files/export_dialog.h"
#include "ui/files/file_controller.h"
#include "ui/files/file_warnings.h"
#include "ui/tasks/run_task.h"

namespace tilestride::ui {
namespace {

Result<Warnings> exportAndListLosses(const Project& project, const std::filesystem::path& file,
                                     ExportOptions options, const Progress& progress) {
    options.progress = progress;
    return exportFile(project, file, options).map([&](Warnings losses) {
        if (options.gatherImages || options.extrude > 0) {
            std::ranges::move(missingImages(project), std::back_inserter(losses));
        }
        return seenFrom(file, std::move(losses));
    });
}

} // namespace

bool Exporter::exportAs() {
    finishTyping();
    const FileController& files = m_context.files;
    ExportDialog dialog(m_context, files.suggestedFile(".json"), files.importedPath());
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const auto losses = write(dialog.file(), dialog.options());
    if (!losses) {
        return false;
    }
    // Not an edit: exporting a saved project should not leave it modified.
    m_context.workspace.document.amend([&](Project& project) {
        project.exportTarget.path = dialog.file();
        rememberExportOptions(project, dialog.options());
    });
    m_knownLosses = dialog.losses();
    tellNewLosses(*losses);
    return true;
}

bool Exporter::exportAgain() {
    finishTyping();
    const Project project = m_context.workspace.project();
    if (project.exportTarget.path.empty()) {
        return exportAs();
    }
    const auto losses = write(project.exportTarget.path, rememberedExportOptions(project));
    if (losses) {
        tellNewLosses(*losses);
    }
    return losses.has_value();
}

void Exporter::followSave() {
    const ExportTarget& target = m_context.workspace.project().exportTarget;
    if (target.onEverySave && !target.path.empty()) {
        exportAgain();
    }
}

std::optional<Warnings> Exporter::write(const std::filesystem::path& file,
                                        const ExportOptions& options) {
    Shell& shell = m_context.shell;
    const auto result =
        runTask(shell.mainWidget(), tr("Exporting “%1”…").arg(toQt(file.filename())),
                [project = m_context.workspace.project(), file, options](const Progress& progress) {
                    return exportAndListLosses(project, file, options, progress);
                });
    if (!result) {
        shell.showMessage(tr("The export was cancelled"));
        return std::nullopt;
    }
    if (!*result) {
        shell.showError(tr("The project could not be exported."), result->error());
        return std::nullopt;
    }
    shell.showMessage(tr("Exported %1").arg(toQt(file)));
    return **result;
}

void Exporter::tellNewLosses(Warnings losses) {
    const Warnings known = std::exchange(m_knownLosses, losses);
    std::erase_if(losses, [&](const Error& each) { return std::ranges::count(known, each) > 0; });
    m_context.shell.showWarnings(tr("The project was exported, with warnings."), losses);
}

} // namespace tilestride::ui
