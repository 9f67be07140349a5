#pragma once

#include "core/io/output/file_stamps.h"
#include "ui/kit/context/editor_context.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tilestride::ui {

/// Has the project reloaded when somebody else changes its files: once they have come to rest, and
/// the user is not in the middle of something.
class ProjectWatcher : public QObject {
    Q_OBJECT

public:
    explicit ProjectWatcher(EditorContext& context);

    /// Whether no check is scheduled.
    bool isIdle() const { return !m_delay.isActive(); }

private:
    void lookSoon();
    void look();
    void watch(const std::filesystem::path& projectFile);
    bool isUserBusy() const;
    void reload();

    EditorContext& m_context;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    FileStamps m_lastSeen;
    /// The file state last handled, so that a declined or failed reload is not offered again.
    std::optional<FileStamps> m_broughtUp;
};

void installReloading(EditorContext& context);

} // namespace tilestride::ui
