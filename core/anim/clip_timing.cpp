#include "core/anim/clip_timing.h"

namespace tilestride {
namespace {

/// What the direction and the frames' lengths make of a clip.
class Cycle {
public:
    explicit Cycle(const Clip& clip) : m_clip(clip) {
        for (std::size_t place = 0; place < clip.frames.size(); ++place) {
            if (lengthAt(place) > Time{}) {
                m_first = m_pass == Time{} ? place : m_first;
                m_last = place;
                m_pass += lengthAt(place);
            }
        }
    }

    Time length() const {
        return turns() ? 2 * m_pass - lengthAt(m_first) - lengthAt(m_last) : m_pass;
    }

    std::optional<Time> total() const {
        if (m_clip.repeat <= 0) {
            return std::nullopt;
        }
        const int cycles = turns() ? m_clip.repeat / 2 : m_clip.repeat;
        if (length() > Time::max() / (std::int64_t{cycles} + 1)) {
            return Time::max();
        }
        if (!turns()) {
            return cycles * length();
        }
        return cycles * length() + (m_clip.repeat % 2 == 1 ? m_pass : lengthAt(m_first));
    }

    /// Gives `visit` each frame's index and length in turn, while it returns true.
    template <class Visit>
    void walk(const Visit& visit) const {
        const auto step = [&](std::size_t place) {
            return lengthAt(place) <= Time{} || visit(indexAt(place), lengthAt(place));
        };
        for (std::size_t place = 0; place < m_clip.frames.size(); ++place) {
            if (!step(place)) {
                return;
            }
        }
        if (turns()) {
            for (std::size_t place = m_last - 1; place > m_first; --place) {
                if (!step(place)) {
                    return;
                }
            }
        }
    }

private:
    bool turns() const {
        return m_first != m_last && m_clip.repeat != 1 &&
               (m_clip.direction == PlayDirection::PingPong ||
                m_clip.direction == PlayDirection::PingPongReverse);
    }
    std::size_t indexAt(std::size_t place) const {
        const bool backwards = m_clip.direction == PlayDirection::Reverse ||
                               m_clip.direction == PlayDirection::PingPongReverse;
        return backwards ? m_clip.frames.size() - 1 - place : place;
    }
    Time lengthAt(std::size_t place) const {
        return std::chrono::milliseconds(m_clip.frames[indexAt(place)].milliseconds);
    }

    const Clip& m_clip;
    /// Of the first pass: its length, and the places in it of the first and last frames shown.
    Time m_pass{};
    std::size_t m_first = 0;
    std::size_t m_last = 0;
};

} // namespace

std::optional<std::size_t> frameAt(const Clip& clip, Time time) {
    if (clip.frames.empty()) {
        return std::nullopt;
    }
    const Cycle cycle(clip);
    if (cycle.length() == Time{}) {
        return 0;
    }
    const Time lastMoment = cycle.total().value_or(Time::max()) - Time{1};
    Time left = std::clamp(time, Time{}, lastMoment) % cycle.length();
    std::size_t shown = 0;
    cycle.walk([&](std::size_t index, Time length) {
        shown = index;
        left -= length;
        return left >= Time{};
    });
    return shown;
}

std::vector<std::size_t> playOrder(const Clip& clip) {
    std::vector<std::size_t> order;
    Cycle(clip).walk([&](std::size_t index, Time) {
        order.push_back(index);
        return true;
    });
    return order;
}

Time cycleLength(const Clip& clip) {
    return Cycle(clip).length();
}

std::optional<Time> totalLength(const Clip& clip) {
    return Cycle(clip).total();
}

} // namespace tilestride
