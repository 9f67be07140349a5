#include "core/anim/clip_manager.h"

#include <utility>

namespace tilestride {

PlaybackId ClipManager::play(PlayableClip clip) {
    ++m_lastId.value;
    m_entries.push_back({m_lastId, ClipPlayer(std::move(clip))});
    return m_lastId;
}

bool ClipManager::stop(PlaybackId id) {
    const auto index = indexOf(id);
    if (index) {
        m_entries[*index].player.reset();
        ++m_vacant;
        sweep();
    }
    return index.has_value();
}

ClipPlayer* ClipManager::find(PlaybackId id) {
    return const_cast<ClipPlayer*>(std::as_const(*this).find(id));
}

const ClipPlayer* ClipManager::find(PlaybackId id) const {
    const auto index = indexOf(id);
    if (!index) {
        return nullptr;
    }
    const std::optional<ClipPlayer>& player = m_entries[*index].player;
    return player ? &*player : nullptr;
}

std::vector<PlaybackReport> ClipManager::advance(Time elapsed) {
    std::vector<PlaybackReport> reports;
    for (auto& [id, player] : m_entries) {
        if (!player) {
            continue;
        }
        ClipProgress progress = player->advance(elapsed);
        if (progress.ended) {
            player.reset();
            ++m_vacant;
        }
        if (progress.ended || !progress.events.empty()) {
            reports.push_back({id, std::move(progress)});
        }
    }
    sweep();
    return reports;
}

std::optional<std::size_t> ClipManager::indexOf(PlaybackId id) const {
    const auto found = std::ranges::lower_bound(m_entries, id, {}, &Entry::id);
    if (found == m_entries.end() || found->id != id || !found->player) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - m_entries.begin());
}

void ClipManager::sweep() {
    if (m_vacant > m_entries.size() / 4) {
        std::erase_if(m_entries, [](const Entry& entry) { return !entry.player; });
        m_vacant = 0;
    }
}

} // namespace tilestride
