#pragma once

#include "ui/kit/context/editor_context.h"
#include "ui/kit/tasks/quiet_worker.h"
#include "ui/project/recovery/held_copy.h"

#include <QTimer>

namespace tilestride::ui {

/// Keeps a recovery copy of the window's project for as long as that has unsaved changes.
class RecoveryKeeper : public QObject {
    Q_OBJECT

public:
    explicit RecoveryKeeper(EditorContext& context);

    /// Takes over the copy that the project was recovered from, so that one always exists.
    void adopt(std::shared_ptr<HeldCopy> copy);
    /// Returns once the copy is up to date, or gone if it is not needed.
    void flush();
    void dropCopy();
    /// Whether no write is running or scheduled.
    bool isIdle() const { return !m_timer.isActive() && !m_isWriting; }

private:
    void followDocument();
    void startWriting();
    void finishWriting(const Result<>& result);
    WorkOrigin origin() const;

    EditorContext& m_context;
    /// Only `m_disk` touches its files.
    std::shared_ptr<HeldCopy> m_copy;
    bool m_isBehind = false;
    bool m_isWriting = false;
    bool m_hasToldFailure = false;
    QTimer m_timer;
    /// Writes and removals keep their order.
    QuietWorker m_disk;
};

} // namespace tilestride::ui
