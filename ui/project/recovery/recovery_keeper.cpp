#include "ui/project/recovery/recovery_keeper.h"

#include "core/edit/workspace.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/shell.h"
#include "ui/project/files/file_controller.h"

#include <QUuid>
#include <QWidget>

#include <chrono>
#include <utility>

namespace tilestride::ui {
namespace {

/// From the first edit that the copy lacks. Later edits do not put it off.
constexpr std::chrono::milliseconds copyDelay(1000);
constexpr std::chrono::seconds copyRetryDelay(15);

} // namespace

RecoveryKeeper::RecoveryKeeper(EditorContext& context)
    : QObject(context.shell.mainWidget()), m_context(context) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryKeeper::startWriting);
    connect(&context.files, &FileController::leaving, this, &RecoveryKeeper::dropCopy);
    listen(context.workspace.document.changed, this, [this] { followDocument(); });
    listen(context.workspace.document.historyChanged, this, [this] { followDocument(); });
}

void RecoveryKeeper::adopt(std::shared_ptr<HeldCopy> copy) {
    dropCopy();
    m_copy = std::move(copy);
    followDocument();
}

void RecoveryKeeper::flush() {
    if (m_isBehind) {
        startWriting();
    }
    m_disk.waitForJobs();
}

void RecoveryKeeper::dropCopy() {
    m_timer.stop();
    m_isBehind = false;
    if (m_copy) {
        m_disk.enqueue(
            [copy = std::exchange(m_copy, nullptr)](const std::stop_token&) {
                copy->files.remove();
                copy->lock.unlock();
                return QuietWorker::Reply();
            },
            [this](const Error& error) {
                m_context.shell.showError(tr("The recovery copy could not be removed."), error);
            });
    }
}

void RecoveryKeeper::followDocument() {
    const Document& document = m_context.workspace.document;
    if (!document.isModified() && !document.inTransaction()) {
        dropCopy();
        return;
    }
    m_isBehind = true;
    if (!m_isWriting && (!m_timer.isActive() || m_timer.intervalAsDuration() > copyDelay)) {
        m_timer.start(copyDelay);
    }
}

void RecoveryKeeper::startWriting() {
    if (!m_copy) {
        const QString name = QUuid::createUuid().toString(QUuid::WithoutBraces);
        m_copy = std::make_shared<HeldCopy>(recoveryFolder() / toPath(name));
    }
    m_timer.stop();
    m_isBehind = false;
    m_isWriting = true;
    const FileController& files = m_context.files;
    m_disk.enqueue(
        [this, copy = m_copy, project = m_context.workspace.project(), origin = origin(),
         stored = files.path().empty() ? std::nullopt : std::optional(files.storedProject())](
            const std::stop_token&) {
            return [this, result = copy->write(project, origin, stored)] { finishWriting(result); };
        },
        [this](const Error& error) { finishWriting(failure(error)); });
}

void RecoveryKeeper::finishWriting(const Result<>& result) {
    m_isWriting = false;
    if (m_isBehind) {
        m_timer.start(copyDelay);
    }
    if (result) {
        m_hasToldFailure = false;
    } else if (m_copy) {
        if (!std::exchange(m_isBehind, true)) {
            m_timer.start(copyRetryDelay);
        }
        if (!std::exchange(m_hasToldFailure, true)) {
            m_context.shell.showError(
                tr("The recovery copy could not be written. Until it can, save often."),
                result.error());
        }
    }
}

WorkOrigin RecoveryKeeper::origin() const {
    const FileController& files = m_context.files;
    if (files.path().empty()) {
        return {m_context.workspace.project().name, files.importedPath(), {}};
    }
    return {toUtf8(files.path().stem()), files.path(), partIdsOf(files.storedProject())};
}

} // namespace tilestride::ui
