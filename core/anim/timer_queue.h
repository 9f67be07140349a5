#pragma once

#include "core/anim/time.h"
#include "core/base/id.h"
#include "core/base/signal.h"

#include <map>
#include <unordered_map>

namespace tilestride {

using TimerId = Id<struct Timer>;

/// Calls functions when enough of the time it is given has passed. It reads no clock.
///
/// Timers fire only inside `advance`: by due time, then in the order they were started. A callback
/// may start and cancel timers, its own included, but must not destroy the queue. Destroying the
/// queue drops its timers without calling them. An id is never used twice.
class TimerQueue {
public:
    using Callback = std::function<void()>;

    /// A negative delay counts as none. So that an endless chain of timers without delay cannot
    /// hang, every thousandth link waits for the next advance that brings time.
    TimerId after(Time delay, Callback callback);
    /// Fires once for every interval that passes, without drift. An interval of zero or less is
    /// refused: the id is null.
    TimerId every(Time interval, Callback callback);
    /// Returns whether the timer was still pending.
    bool cancel(TimerId id);

    /// A negative time counts as none.
    void advance(Time elapsed);

    /// The sum of all advances; inside a callback, the time that its timer was due.
    Time now() const { return m_now; }
    std::size_t size() const { return m_timers.size(); }

    /// Emitted at the end of every `advance`.
    const Signal<>& advanced() const { return m_advanced; }

private:
    struct Entry {
        /// Shared, so that it outlives cancelling itself.
        std::shared_ptr<Callback> callback;
        /// Zero if it fires once.
        Time interval{};
        /// Length of the chain of zero-delay timers that led to this one.
        int links = 0;
    };

    TimerId add(Time due, Entry entry);
    void fireFirst();

    std::map<std::pair<Time, TimerId>, Entry> m_timers;
    std::unordered_map<TimerId, Time> m_dueTimes;
    Signal<> m_advanced;
    Time m_now{};
    /// Where the advance under way will end.
    Time m_until{};
    int m_links = 0;
    TimerId m_lastId;
};

} // namespace tilestride
