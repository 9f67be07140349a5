#pragma once

#include "core/model/level.h"

#include <QCache>
#include <QImage>
#include <QTimer>

#include <set>

namespace tilestride {
class Workspace;
struct ChangeSet;
} // namespace tilestride

namespace tilestride::ui {

class ImageCache;

struct Thumbnail {
    QImage image;
    /// The part of the level that it shows, in pixels.
    RectF area;
};

/// Small pictures of levels, without their background. Each is drawn when first asked for, and
/// falls out of date once edits pause, so that it is not redrawn while the brush moves.
class LevelThumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr double longestSide = 1024;

    LevelThumbnails(Workspace& workspace, ImageCache& images, QObject* parent);

    /// For showing at `zoom` device pixels to each of the level's.
    Thumbnail get(const Level& level, double zoom);
    /// Whatever is at hand, however old or small. Its image may be null.
    Thumbnail peek(LevelId level) const;

signals:
    void changed();

private:
    struct Entry {
        Thumbnail thumbnail;
        int side = 0;
        bool outdated = false;
    };

    void follow(const ChangeSet& changes);
    void outdateSoon(LevelId level);
    void outdateAllSoon();
    void outdate();

    Workspace& m_workspace;
    ImageCache& m_images;
    /// By the level's id, costed in KiB.
    QCache<std::uint64_t, Entry> m_entries{qsizetype{128} << 10};
    std::set<LevelId> m_edited;
    QTimer m_delay;
};

} // namespace tilestride::ui
