#pragma once

#include "core/edit/document.h"
#include "core/edit/ops/image_ops.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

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

private:
    /// Tells one state of a file from another.
    struct FileStamp {
        QDateTime modified;
        QDateTime statusChanged;
        qint64 bytes = 0;

        friend bool operator==(const FileStamp&, const FileStamp&) = default;
    };

    void followDocument(const ChangeSet& changes);
    void checkSoon();
    void watch(const ImagePaths& paths);
    void refresh(const std::filesystem::path& path);

    Document& m_document;
    ImageCache& m_images;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    /// These two keep the files that are no longer used, which an undo may bring back.
    std::map<std::filesystem::path, FileStamp> m_stamps;
    ImageSizes m_sizes;
    ImagePaths m_missing;
};

} // namespace tilestride::ui
