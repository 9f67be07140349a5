#include "ui/project/reload/project_watcher.h"

#include "core/edit/workspace.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/shell.h"
#include "ui/project/files/file_controller.h"

#include <QApplication>
#include <QFileInfo>
#include <QWidget>

namespace tilestride::ui {

ProjectWatcher::ProjectWatcher(EditorContext& context)
    : QObject(&context.files), m_context(context) {
    constexpr std::chrono::milliseconds settling(200);
    m_delay.setSingleShot(true);
    m_delay.setInterval(settling);
    connect(&m_delay, &QTimer::timeout, this, &ProjectWatcher::look);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &ProjectWatcher::lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ProjectWatcher::lookSoon);
    // For what no watch reports, such as a change on a network drive.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, &ProjectWatcher::lookSoon);
    connect(&context.files, &FileController::saved, this, &ProjectWatcher::lookSoon);
    connect(&context.files, &FileController::moved, this, &ProjectWatcher::lookSoon);
    connect(&context.files, &FileController::opened, this, &ProjectWatcher::lookSoon);
}

void ProjectWatcher::lookSoon() {
    if (isIdle()) {
        m_delay.start();
    }
}

void ProjectWatcher::look() {
    const std::filesystem::path file = m_context.files.path();
    // First, so that no write falls between the looking and the watching.
    watch(file);
    if (!m_context.files.hasChangedOnDisk()) {
        m_broughtUp.reset();
        return;
    }
    const FileStamps now = m_context.files.presentStamps();
    // The end of a save will be reported.
    if (now == m_broughtUp || m_context.files.storage().isBeingSaved(file)) {
        return;
    }
    if (std::exchange(m_lastSeen, now) != now || isUserBusy()) {
        lookSoon();
        return;
    }
    m_broughtUp = now;
    reload();
}

void ProjectWatcher::watch(const std::filesystem::path& projectFile) {
    // Afresh, because a watch stays with its file or folder when another takes the name.
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    if (projectFile.empty()) {
        return;
    }
    const Storage& storage = m_context.files.storage();
    std::vector<std::filesystem::path> files =
        storage.files(projectFile, m_context.files.storedProject());
    const std::filesystem::path folder = files.front().parent_path();
    // Other editors replace a file rather than write to it, and new maps come beside the old.
    for (const std::filesystem::path& each : m_context.files.presentStamps().files()) {
        files.insert(files.end(), {each, each.parent_path()});
    }
    QStringList paths{toQt(QFileInfo::exists(toQt(folder)) ? folder : folder.parent_path())};
    for (const auto& own : {files, storage.folders(projectFile)}) {
        for (const std::filesystem::path& each : own) {
            paths << toQt(each);
        }
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty()) {
        m_watcher.addPaths(paths);
    }
}

bool ProjectWatcher::isUserBusy() const {
    // A task that takes long enough to let timers run shows a modal dialog.
    return m_context.workspace.document.inTransaction() ||
           QApplication::mouseButtons() != Qt::NoButton || QApplication::activeModalWidget() ||
           QApplication::activePopupWidget();
}

void ProjectWatcher::reload() {
    const Result<bool> reloaded = m_context.files.reload();
    if (reloaded) {
        return;
    }
    const std::filesystem::path& file = m_context.files.path();
    if (!QFileInfo::exists(toQt(file))) {
        // What is open may be the only copy now, so closing has to ask.
        m_context.workspace.document.markModified();
    }
    m_context.shell.showError(
        tr("“%1” has changed on disk, but could not be reloaded. What is open stays as it was.")
            .arg(toQt(file.filename())),
        reloaded.error());
}

void installReloading(EditorContext& context) {
    new ProjectWatcher(context);
}

} // namespace tilestride::ui
