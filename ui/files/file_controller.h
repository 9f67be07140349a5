#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"
#include "ui/context/editor_context.h"

#include <QObject>

#include <filesystem>

namespace tilestride {
struct ExportOptions;
struct Project;
} // namespace tilestride

namespace tilestride::ui {

/// Which file the window's project belongs to, and all that reads or writes it. Each call that can
/// fail tells the user why, returns false, and leaves what is open as it was.
class FileController : public QObject {
    Q_OBJECT

public:
    explicit FileController(EditorContext& context);

    /// Empty for a project that is new, or was read from another program's file.
    const std::filesystem::path& path() const { return m_path; }

    /// Offers to save unsaved changes. False if the user would rather stay.
    bool confirmLeaving();
    /// These two drop unsaved changes; `confirmLeaving` comes first.
    void startNew(Size levelSize, Size cellSize);
    bool open(const std::filesystem::path& file);
    /// `confirmLeaving`, then `open`.
    bool switchTo(const std::filesystem::path& file);

    bool save();
    bool saveAs();
    bool exportAs();
    /// To the same file and with the same options as last time, if there was one.
    bool exportAgain();

signals:
    /// The project is about to be replaced, or the window to close.
    void leaving();
    /// `file` is what was read, also if it is another program's; empty for a new project.
    void opened(const std::filesystem::path& file);
    void saved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool saveTo(const std::filesystem::path& file);
    bool exportTo(const std::filesystem::path& file, const ExportOptions& options);
    /// Where a new file of the project belongs.
    std::filesystem::path suggestedFile(const QString& ending) const;
    QString displayName() const;
    void updateTitle();

    EditorContext& m_context;
    std::filesystem::path m_path;
    /// The file of another program that the project was read from, if any.
    std::filesystem::path m_imported;
    /// What the user has been told that the export leaves out, and is not told again.
    Warnings m_knownLosses;
    /// As it was last read from `m_path` or written there.
    std::shared_ptr<const Project> m_stored;
};

} // namespace tilestride::ui
