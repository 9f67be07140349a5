#pragma once

#include "ui/kit/context/editor_context.h"
#include "ui/project/scripts/project_scripts.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace tilestride::ui {

/// Follows the open project's scripts on disk, and loads them once the user trusts them as they
/// are. What was trusted is what runs, whatever the files hold by then.
class TrustedScripts : public QObject {
    Q_OBJECT

public:
    explicit TrustedScripts(EditorContext& context);

    /// Null unless they are trusted, and could be loaded.
    const std::shared_ptr<const ProjectScripts>& loaded() const { return m_loaded; }
    const std::vector<Script>& onDisk() const { return m_onDisk; }
    bool isTrusted() const;
    /// Whether the user has trusted another version of them.
    bool haveChanged() const;
    void setTrusted(bool trusted);
    /// Reads the folder again.
    void look();

signals:
    void changed();

private:
    QString settingKey() const;
    QString fingerprint() const;
    void load();

    EditorContext& m_context;
    std::filesystem::path m_project;
    std::vector<Script> m_onDisk;
    std::shared_ptr<const ProjectScripts> m_loaded;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
};

} // namespace tilestride::ui
