#pragma once

#include "core/anim/clip_player.h"

namespace tilestride {

using PlaybackId = Id<struct Playback>;

struct PlaybackReport {
    PlaybackId id;
    ClipProgress progress;
};

/// Plays many clips at once, and drops each when it ends. An id is never used twice.
class ClipManager {
public:
    PlaybackId play(PlayableClip clip);
    /// Returns whether it was playing.
    bool stop(PlaybackId id);

    /// Null once it has ended or been stopped. Keep the id: the pointer is good only until the
    /// next `play`, `stop` or `advance`.
    ClipPlayer* find(PlaybackId id);
    const ClipPlayer* find(PlaybackId id) const;
    std::size_t size() const { return m_entries.size() - m_vacant; }

    /// Reports the clips that had events or ended, in the order they were started.
    std::vector<PlaybackReport> advance(Time elapsed);

private:
    struct Entry {
        PlaybackId id;
        std::optional<ClipPlayer> player;
    };

    std::optional<std::size_t> indexOf(PlaybackId id) const;
    void sweep();

    /// Sorted by id. Vacant ones are removed in batches, so that stopping many stays cheap.
    std::vector<Entry> m_entries;
    std::size_t m_vacant = 0;
    PlaybackId m_lastId;
};

} // namespace tilestride
