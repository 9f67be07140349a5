#include "ui/level/levels/level_thumbnails.h"

#include "core/edit/workspace.h"
#include "ui/canvas/render/image_cache.h"
#include "ui/kit/context/listen.h"
#include "ui/level/levels/thumbnail_painter.h"

#include <bit>

namespace tilestride::ui {

LevelThumbnails::LevelThumbnails(Workspace& workspace, ImageCache& images, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_images(images) {
    constexpr int delayMilliseconds = 250;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &LevelThumbnails::outdate);
    connect(&images, &ImageCache::changed, this, &LevelThumbnails::outdateAllSoon);
    listen(workspace.document.changed, this, [this](const ChangeSet& changes) { follow(changes); });
}

Thumbnail LevelThumbnails::get(const Level& level, double zoom) {
    const RectF area = pixelBounds(level);
    const double longest = std::max(area.width, area.height);
    // Powers of two, so that zooming seldom asks for a new one.
    const double wanted = std::clamp(longest * std::min(zoom, 1.0), 32.0, longestSide);
    const int side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(wanted)));

    const Entry* entry = m_entries.object(level.id.value);
    if (entry && !entry->outdated && entry->side >= side &&
        (entry->thumbnail.area == area || m_edited.contains(level.id))) {
        return entry->thumbnail;
    }
    const double scale = std::min(1.0, side / longest);
    Thumbnail drawn{drawThumbnail(m_workspace.project(), level, m_images, scale), area};
    m_entries.insert(level.id.value, new Entry{drawn, side}, 1 + drawn.image.sizeInBytes() / 1024);
    return drawn;
}

Thumbnail LevelThumbnails::peek(LevelId level) const {
    const Entry* entry = m_entries.object(level.value);
    return entry ? entry->thumbnail : Thumbnail{};
}

void LevelThumbnails::follow(const ChangeSet& changes) {
    if (changes.replaced) {
        m_entries.clear();
    } else if (!changes.sheets.empty() || !changes.clips.empty() || !changes.prefabs.empty()) {
        outdateAllSoon();
    }
    // A level that only moves or is renamed looks the same, and `get` notices a new size.
    for (const LevelChange& change : changes.levels) {
        if (change.layers || !change.cells.empty() || !change.entities.empty()) {
            outdateSoon(change.level);
        }
    }
}

void LevelThumbnails::outdateSoon(LevelId level) {
    m_edited.insert(level);
    m_delay.start();
}

void LevelThumbnails::outdateAllSoon() {
    for (const std::uint64_t id : m_entries.keys()) {
        outdateSoon({id});
    }
}

void LevelThumbnails::outdate() {
    for (const LevelId level : std::exchange(m_edited, {})) {
        if (Entry* entry = m_entries.object(level.value)) {
            entry->outdated = true;
        }
    }
    emit changed();
}

} // namespace tilestride::ui
