#include "ui/art/images/image_watcher.h"

#include "core/io/sprite/sprite_files.h"
#include "ui/art/images/image_files.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/tasks/run_task.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QSet>

namespace tilestride::ui {
namespace {

QString nearestExistingFolder(const std::filesystem::path& file) {
    std::filesystem::path folder = file.parent_path();
    while (folder.has_relative_path() && !QFileInfo::exists(toQt(folder))) {
        folder = folder.parent_path();
    }
    return toQt(folder);
}

} // namespace

ImageWatcher::FileStamp ImageWatcher::FileStamp::of(const std::filesystem::path& path) {
    const QFileInfo file(toQt(path));
    return {file.lastModified(), file.metadataChangeTime(), file.size()};
}

ImageWatcher::ImageWatcher(Document& document, ImageCache& images, QObject* parent)
    : QObject(parent), m_document(document), m_images(images) {
    // Long enough for an editor that saves by removing the file and renaming another.
    constexpr std::chrono::milliseconds settling(150);
    m_delay.setSingleShot(true);
    m_delay.setInterval(settling);
    connect(&m_delay, &QTimer::timeout, this, &ImageWatcher::check);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &ImageWatcher::checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        // The name may be another file's by now; `check` watches whichever has it.
        m_watcher.removePath(file);
        checkSoon();
    });
    // For what no watch reports, such as a change on a network drive.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &ImageWatcher::checkSoon);
    listen(document.changed, this, [this](const ChangeSet& changes) { followDocument(changes); });
    checkSoon();
}

void ImageWatcher::check() {
    if (isRunningTask(parent())) {
        checkSoon();
        return;
    }
    m_delay.stop();
    const ImagePaths paths = imagePathsOf(m_document.project());
    ImagePaths watched = paths;
    for (const auto& [sheet, packed] : m_packedImages) {
        watched.insert(packed.path);
    }
    // First, so that no write falls between the reading and the watching.
    watch(watched);
    for (auto& [sheet, packed] : m_packedImages) {
        if (const FileStamp now = FileStamp::of(packed.path);
            std::exchange(packed.stamp, now) != now) {
            m_stamps[sheet] = {};
        }
    }
    // The cache may have looked in a moment when the file was away, so it counts as changed.
    for (const Error& problem : m_images.problems()) {
        if (isExistingFile(problem.file) && !m_reloads.contains(problem.file)) {
            m_stamps[problem.file] = {};
        }
    }
    ImagePaths missing;
    for (const std::filesystem::path& path : paths) {
        refresh(path);
        if (!isExistingFile(path)) {
            missing.insert(path);
        }
    }
    // First, since a sheet's old size tells whether its sprite has gained or lost frames.
    reportSprites();
    Project measured = m_document.project();
    recordImageSizes(measured, m_sizes);
    if (measured != m_document.project()) {
        m_document.amend([this](Project& version) { recordImageSizes(version, m_sizes); });
    }
    if (std::exchange(m_missing, missing) != missing) {
        emit missingChanged();
    }
}

void ImageWatcher::followDocument(const ChangeSet& changes) {
    if (changes.replaced) {
        m_stamps.clear();
        m_reloads.clear();
        m_sizes.clear();
        m_packedImages.clear();
        m_unreported.clear();
    }
    if (changes.replaced || changes.levelList || !changes.sheets.empty() ||
        std::ranges::any_of(changes.levels, &LevelChange::layers)) {
        checkSoon();
    }
}

void ImageWatcher::checkSoon() {
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void ImageWatcher::watch(const ImagePaths& paths) {
    QSet<QString> wanted;
    for (const std::filesystem::path& path : paths) {
        wanted.insert(nearestExistingFolder(path));
        // A folder is not told of its own move, but the one above it is.
        wanted.insert(nearestExistingFolder(path.parent_path()));
        if (isExistingFile(path)) {
            wanted.insert(toQt(path));
        }
    }
    wanted.remove({});
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString& path : watched) {
        if (!wanted.remove(path)) {
            m_watcher.removePath(path);
        }
    }
    if (!wanted.isEmpty()) {
        m_watcher.addPaths(wanted.values());
    }
}

void ImageWatcher::refresh(const std::filesystem::path& path) {
    const FileStamp stamp = FileStamp::of(path);
    const auto [known, isNew] = m_stamps.try_emplace(path, stamp);
    if (isNew) {
        m_sizes.merge(sizesOnDisk({path}));
        m_unreported.insert(path);
        return;
    }
    if (std::exchange(known->second, stamp) == stamp) {
        return;
    }
    m_reloads.erase(path);
    if (!isExistingFile(path)) {
        m_images.forget(path);
        return;
    }
    // If its whole folder was swapped for another, the watch is still on the old file.
    m_watcher.removePath(toQt(path));
    m_watcher.addPath(toQt(path));
    reload(path);
}

void ImageWatcher::reload(const std::filesystem::path& path) {
    constexpr std::int64_t quickPixels = 1 << 20;
    if (const Size size = sizeOnDisk(path); std::int64_t{size.width} * size.height <= quickPixels) {
        adopt(path, loadFinishedImage(path));
        return;
    }
    // Nobody asked for it, so nobody waits: the old picture shows until the new one is ready.
    auto task = std::make_unique<Task<QImage>>(
        this, [path](const Progress&) { return loadFinishedImage(path); });
    connect(task.get(), &Worker::finished, this, [this, path, finished = task.get()] {
        if (const Result<QImage> image = finished->takeOutcome()) {
            adopt(path, *image);
        } else {
            emit reloadFailed({path, {}, image.error().cause});
        }
        checkSoon();
    });
    m_reloads[path] = std::move(task);
}

void ImageWatcher::adopt(const std::filesystem::path& path, const QImage& image) {
    if (!image.isNull()) {
        m_sizes[path] = fromQt(image.size());
        m_images.replace(path, image);
        m_unreported.insert(path);
    }
}

void ImageWatcher::reportSprites() {
    std::erase_if(m_unreported, std::not_fn(isSpriteFile));
    if (m_unreported.empty()) {
        return;
    }
    // Either to try again, or to watch the packed images found below.
    checkSoon();
    if (m_document.inTransaction()) {
        return;
    }
    for (const std::filesystem::path& path : std::exchange(m_unreported, {})) {
        if (const Result<Sprite> sprite = readSprite(path)) {
            if (const auto& packed = sprite->packedImage;
                !packed.empty() && m_packedImages[path].path != packed) {
                m_packedImages[path] = {packed, FileStamp::of(packed)};
            }
            emit spriteChanged(*sprite);
        }
    }
}

} // namespace tilestride::ui
