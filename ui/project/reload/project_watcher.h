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

    /// Whether it waits for nothing but news from the disk.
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
    /// A state of the files is brought up once, even if it is declined or cannot be read.
    std::optional<FileStamps> m_broughtUp;
};

void installReloading(EditorContext& context);

} // namespace tilestride::ui
