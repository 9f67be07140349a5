#pragma once

#include "core/base/geometry.h"
#include "ui/context/editor_context.h"

#include <QObject>

#include <filesystem>

namespace tilestride {
class FileStamps;
struct Project;
} // namespace tilestride

namespace tilestride::ui {

/// Which file the window's project belongs to; opens and saves it. A call that fails tells the user
/// why; then, or if the user cancels, it returns false and leaves what is open as it was.
class FileController : public QObject {
    Q_OBJECT

public:
    explicit FileController(EditorContext& context);

    /// Empty for a project that is new, or was read from another program's file.
    const std::filesystem::path& path() const { return m_path; }
    /// The file of another program that the project was read from, if any.
    const std::filesystem::path& importedPath() const { return m_imported; }
    /// Where a new file of the project belongs.
    std::filesystem::path suggestedFile(const QString& ending) const;

    /// Offers to save unsaved changes. False if the user would rather stay.
    bool confirmLeaving();
    /// These two drop unsaved changes; `confirmLeaving` comes first.
    void startNew(Size levelSize, Size cellSize);
    bool open(const std::filesystem::path& file);
    /// `confirmLeaving`, then `open`.
    bool switchTo(const std::filesystem::path& file);

    bool save();
    bool saveAs();

signals:
    /// The project is about to be replaced, or the window to close.
    void leaving();
    /// `file` is what was read, also if it is another program's; empty for a new project.
    void opened(const std::filesystem::path& file);
    void saved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool write(const Project& project, const std::filesystem::path& file);
    /// The project takes `name` only if it is saved.
    bool saveTo(const std::filesystem::path& file, const std::string& name);
    QString displayName() const;
    void updateTitle();

    EditorContext& m_context;
    std::filesystem::path m_path;
    std::filesystem::path m_imported;
    /// As it was last read from `m_path` or written there.
    std::shared_ptr<const Project> m_stored;
    /// Of the files at that moment.
    std::shared_ptr<const FileStamps> m_stamps;
};

} // namespace tilestride::ui
