#include "ui/files/file_controller.h"

#include "core/edit/ops/project_ops.h"
#include "core/edit/workspace.h"
#include "core/io/file/file_io.h"
#include "core/io/file/file_names.h"
#include "core/io/file/game_folder.h"
#include "core/io/formats/formats.h"
#include "core/io/formats/missing_images.h"
#include "core/io/formats/remembered_export.h"
#include "core/io/native/project_files.h"
#include "ui/context/conversions.h"
#include "ui/context/file_dialogs.h"
#include "ui/context/listen.h"
#include "ui/context/shell.h"
#include "ui/files/export_dialog.h"
#include "ui/files/format_filters.h"
#include "ui/render/image_cache.h"

#include <QEvent>
#include <QMessageBox>

namespace tilestride::ui {
namespace {

/// For a message that already names `file`: it is left out, and other files are named from there.
Warnings seenFrom(const std::filesystem::path& file, Warnings warnings) {
    for (Error& warning : warnings) {
        warning.file =
            pathFromUtf8(warning.file == file ? "" : storedPath(folderOf(file), warning.file));
    }
    return warnings;
}

} // namespace

FileController::FileController(EditorContext& context) : m_context(context) {
    context.shell.mainWidget()->installEventFilter(this);
    listen(context.workspace.document.historyChanged, this, [this] { updateTitle(); });
    updateTitle();
}

bool FileController::confirmLeaving() {
    if (!m_context.workspace.document.isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Changes"), {},
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                         m_context.shell.mainWidget());
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("Save the changes to “%1”?").arg(displayName()));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileController::startNew(Size levelSize, Size cellSize) {
    emit leaving();
    Document& document = m_context.workspace.document;
    m_path.clear();
    m_imported.clear();
    m_knownLosses.clear();
    m_context.images.clear();
    document.reset(makeProject(document.ids(), {}, levelSize, cellSize));
    emit opened({});
}

bool FileController::open(const std::filesystem::path& file) {
    const std::filesystem::path absolute = folderOf(file) / file.filename();
    // Missing images have a banner of their own, which offers to relink them.
    Result<OpenedProject> result = readProject(absolute);
    const QString name = toQt(file.filename());
    if (!result) {
        m_context.shell.showError(tr("“%1” could not be opened.").arg(name), result.error());
        return false;
    }
    emit leaving();
    m_path = isProjectFile(absolute) ? absolute : std::filesystem::path();
    m_imported = m_path.empty() ? absolute : std::filesystem::path();
    m_knownLosses.clear();
    m_context.images.clear();
    m_stored = std::make_shared<Project>(result->project);
    m_context.workspace.document.reset(std::move(result->project));
    emit opened(absolute);
    m_context.shell.showWarnings(tr("“%1” is open, with warnings.").arg(name),
                                 seenFrom(absolute, result->warnings));
    return true;
}

bool FileController::switchTo(const std::filesystem::path& file) {
    return confirmLeaving() && open(file);
}

bool FileController::save() {
    return m_path.empty() ? saveAs() : saveTo(m_path);
}

bool FileController::saveAs() {
    const auto suggestion = m_path.empty() ? suggestedFile(".stride") : m_path;
    auto file = askForFileToWrite(m_context, tr("Save Project"), projectFilter(), suggestion);
    if (!file) {
        return false;
    }
    if (!isProjectFile(*file)) {
        *file += ".stride";
    }
    Document& document = m_context.workspace.document;
    if (document.project().name.empty()) {
        document.amend([&](Project& project) { project.name = toUtf8(file->stem()); });
    }
    return saveTo(*file);
}

bool FileController::exportAs() {
    ExportDialog dialog(m_context, suggestedFile(".json"), m_imported);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    m_knownLosses = dialog.losses();
    if (!exportTo(dialog.file(), dialog.options())) {
        return false;
    }
    // Not an edit: exporting a saved project should not leave it modified.
    m_context.workspace.document.amend([&](Project& project) {
        project.exportTarget.path = dialog.file();
        rememberExportOptions(project, dialog.options());
    });
    return true;
}

bool FileController::exportAgain() {
    const Project project = m_context.workspace.project();
    const std::filesystem::path& last = project.exportTarget.path;
    return last.empty() ? exportAs() : exportTo(last, rememberedExportOptions(project));
}

bool FileController::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close) {
        return false;
    }
    event->setAccepted(confirmLeaving());
    if (event->isAccepted()) {
        emit leaving();
    }
    return !event->isAccepted();
}

bool FileController::saveTo(const std::filesystem::path& file) {
    Document& document = m_context.workspace.document;
    const Result<> result = file == m_path ? saveProjectAgain(document.project(), file, *m_stored)
                                           : saveProject(document.project(), file);
    if (!result) {
        m_context.shell.showError(tr("The project could not be saved."), result.error());
        return false;
    }
    if (const Result<> copied = copyGameFolder(std::exchange(m_path, file), file); !copied) {
        m_context.shell.showError(
            tr("The project was saved, but its controls and screens could not be copied."),
            copied.error());
    }
    m_stored = std::make_shared<Project>(document.project());
    document.markSaved();
    m_context.shell.showMessage(tr("Saved %1").arg(toQt(file)));
    emit saved();

    const ExportTarget& target = document.project().exportTarget;
    if (target.onEverySave && !target.path.empty()) {
        exportAgain();
    }
    return true;
}

bool FileController::exportTo(const std::filesystem::path& file, const ExportOptions& options) {
    const Project& project = m_context.workspace.project();
    const Result<Warnings> result = exportFile(project, file, options);
    if (!result) {
        m_context.shell.showError(tr("The project could not be exported."), result.error());
        return false;
    }
    m_context.shell.showMessage(tr("Exported %1").arg(toQt(file)));
    Warnings news = seenFrom(file, *result);
    if (options.gatherImages || options.extrude > 0) {
        std::ranges::move(seenFrom(file, missingImages(project)), std::back_inserter(news));
    }
    const Warnings known = std::exchange(m_knownLosses, news);
    std::erase_if(news, [&](const Error& each) { return std::ranges::count(known, each) > 0; });
    m_context.shell.showWarnings(tr("The project was exported, with warnings."), news);
    return true;
}

std::filesystem::path FileController::suggestedFile(const QString& ending) const {
    const std::filesystem::path folder = (m_path.empty() ? m_imported : m_path).parent_path();
    return folder / toPath(toQt(portableFileName(displayName().toStdString())) + ending);
}

QString FileController::displayName() const {
    const std::string name =
        m_path.empty() ? m_context.workspace.project().name : toUtf8(m_path.stem());
    return name.empty() ? tr("Untitled") : toQt(name);
}

void FileController::updateTitle() {
    QWidget* window = m_context.shell.mainWidget();
    // Qt reads "[*]" as the place of its mark, and two of them as the text itself.
    window->setWindowTitle(displayName().replace("[*]", "[*][*]") + "[*] – Tilestride");
    window->setWindowModified(m_context.workspace.document.isModified());
}

} // namespace tilestride::ui
