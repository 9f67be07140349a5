#pragma once

#include "core/edit/document.h"
#include "core/edit/ops/image_ops.h"
#include "ui/kit/tasks/worker.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QImage>
#include <QTimer>

namespace tilestride {
struct Sprite;
} // namespace tilestride

namespace tilestride::ui {

class ImageCache;

/// Keeps the cache's pictures and the document's image sizes as the files on disk have them.
class ImageWatcher : public QObject {
    Q_OBJECT

public:
    ImageWatcher(Document& document, ImageCache& images, QObject* parent);

    /// Looks at the disk now. It does so by itself shortly after any change.
    void check();
    const ImagePaths& missing() const { return m_missing; }

signals:
    void missingChanged();
    /// The picture stays as it was.
    void reloadFailed(const tilestride::Error& error);
    /// A sprite file is seen for the first time, or was saved. Never in the middle of a gesture.
    void spriteChanged(const tilestride::Sprite& sprite);

private:
    /// Tells one state of a file from another.
    struct FileStamp {
        QDateTime modified;
        QDateTime statusChanged;
        qint64 bytes = 0;

        static FileStamp of(const std::filesystem::path& path);
        friend bool operator==(const FileStamp&, const FileStamp&) = default;
    };
    /// The picture that sheet JSON cuts its frames from.
    struct PackedImage {
        std::filesystem::path path;
        FileStamp stamp;
    };

    void followDocument(const ChangeSet& changes);
    void checkSoon();
    void watch(const ImagePaths& paths);
    void refresh(const std::filesystem::path& path);
    void reload(const std::filesystem::path& path);
    /// Ignores a null image, which means that the file is still being written.
    void adopt(const std::filesystem::path& path, const QImage& image);
    void reportSprites();

    Document& m_document;
    ImageCache& m_images;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    /// The latest reading of each large image that has changed.
    std::map<std::filesystem::path, std::unique_ptr<Task<QImage>>> m_reloads;
    /// These two keep the files that are no longer used, which an undo may bring back.
    std::map<std::filesystem::path, FileStamp> m_stamps;
    ImageSizes m_sizes;
    ImagePaths m_missing;
    std::map<std::filesystem::path, PackedImage> m_packedImages;
    ImagePaths m_unreported;
};

} // namespace tilestride::ui
