#pragma once

#include <QObject>

#include <filesystem>
#include <vector>

namespace tilestride::ui {

/// Which file the window's project belongs to.
class ProjectFile : public QObject {
    Q_OBJECT

public:
    /// A file, or a folder of maps. Empty for a project that is new, or was only imported.
    const std::filesystem::path& path() const { return m_path; }

signals:
    /// The project is about to be replaced, or the window to close.
    void leaving();
    /// `file` is what was read, also if it is another program's; empty for a new project.
    void opened(const std::filesystem::path& file);
    void saved();
    /// The project's folder was renamed, and `path` has followed it.
    void moved();

protected:
    void setPath(std::filesystem::path path) { m_path = std::move(path); }

private:
    std::filesystem::path m_path;
};

/// The sample projects installed with the program, the platformer first.
std::vector<std::filesystem::path> sampleFiles();
bool isSample(const std::filesystem::path& file);

} // namespace tilestride::ui
