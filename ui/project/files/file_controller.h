#pragma once

#include "core/base/geometry.h"
#include "core/base/result.h"
#include "core/io/formats/format_registry.h"
#include "core/io/output/file_stamps.h"
#include "core/io/output/write_guard.h"
#include "core/io/storage/moved_project.h"
#include "core/model/level.h"
#include "core/model/project.h"
#include "ui/kit/context/editor_context.h"
#include "ui/kit/context/project_file.h"

#include <filesystem>
#include <memory>
#include <optional>

namespace tilestride::ui {

struct StoredProject;

/// Opens and saves the window's project. A call that fails tells the user
/// why; then, or if the user cancels, it returns false and leaves what is open as it was.
class FileController : public ProjectFile {
    Q_OBJECT

public:
    explicit FileController(EditorContext& context);

    /// The file of another program that the project was read from, if any.
    const std::filesystem::path& importedPath() const { return m_imported; }
    /// Whether `path` is another program's project.
    bool isInPlace() const;
    /// Of `path`, which must not be empty.
    const Storage& storage() const;
    /// What `path`, which must not be empty, held when it was last read or saved.
    const Project& storedProject() const;
    /// Whether `importedPath` has been written since it was read.
    bool hasImportChanged() const;
    /// Knows what the project's exports have written, and protects its own files.
    WriteGuard exportGuard() const;
    /// The built-in ones, and those of the project's scripts.
    const std::shared_ptr<const FormatRegistry>& exportFormats() const { return m_formats; }
    void setExportFormats(FormatRegistry formats) {
        m_formats = std::make_shared<FormatRegistry>(std::move(formats));
    }
    /// Where a new file of the project belongs.
    std::filesystem::path suggestedFile(const QString& ending) const;

    /// Offers to save unsaved changes. False if the user would rather stay.
    bool confirmLeaving();
    /// These two drop unsaved changes; `confirmLeaving` comes first.
    void startNew(Size levelSize, Size cellSize,
                  std::optional<LevelMode> mode = LevelMode::Platformer);
    /// `known` is an earlier version of the project, whose ids it is to keep.
    bool open(const std::filesystem::path& file, const std::optional<Project>& known = {});
    /// `confirmLeaving`, then `open`.
    bool switchTo(const std::filesystem::path& file);

    /// These two first take in what has changed on disk, and offer Save As if they fail. A sample
    /// is saved as a copy, with its images.
    bool save();
    bool saveAs();

    /// Since the project was last read or saved.
    bool hasChangedOnDisk() const;
    FileStamps presentStamps() const;
    /// Files that have just been read into the project, and that saving it may change.
    void trustAdded(const std::vector<std::filesystem::path>& files);
    /// Follows a folder that was renamed, then see `reloadProject`. Showing the error is left to
    /// the caller.
    Result<bool> reload();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<std::filesystem::path> askWhereToSave();
    bool offerSaveAs(const Error& error);
    bool saveHereOrElsewhere(std::optional<std::filesystem::path> file);
    void followRenamedFolder();
    void followMove(const std::filesystem::path& folder);
    /// These three give false if the user cancels.
    Result<bool> catchUpWithDisk();
    Result<bool> write(const Project& project, const std::filesystem::path& file);
    Result<bool> saveTo(const std::filesystem::path& file);
    const Storage& storageFor(const std::filesystem::path& file) const;
    QString displayName() const;
    void updateTitle();

    EditorContext& m_context;
    const Storage* m_storage = nullptr;
    std::filesystem::path m_imported;
    FileStamps m_importStamps;
    std::vector<FileStamps> m_added;
    /// What `path` holds, as far as is known.
    std::shared_ptr<StoredProject> m_stored;
    FolderIdentity m_folder;
    std::shared_ptr<const FormatRegistry> m_formats;
};

} // namespace tilestride::ui
