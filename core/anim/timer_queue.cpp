#include "core/anim/timer_queue.h"

#include <algorithm>

namespace tilestride {
namespace {

constexpr int longestInstantChain = 1000;

/// Stops at `Time::max()`, which the queue never reaches.
Time laterBy(Time time, Time delay) {
    return time + std::clamp(delay, Time{}, Time::max() - time);
}

} // namespace

TimerId TimerQueue::after(Time delay, Callback callback) {
    Entry entry{std::make_shared<Callback>(std::move(callback))};
    if (delay > Time{}) {
        return add(laterBy(m_now, delay), std::move(entry));
    }
    if (m_links == longestInstantChain) {
        return add(m_until + Time{1}, std::move(entry));
    }
    entry.links = m_links + 1;
    return add(m_now, std::move(entry));
}

TimerId TimerQueue::every(Time interval, Callback callback) {
    if (interval <= Time{}) {
        return {};
    }
    return add(laterBy(m_now, interval),
               {std::make_shared<Callback>(std::move(callback)), interval});
}

bool TimerQueue::cancel(TimerId id) {
    const auto due = m_dueTimes.extract(id);
    // Extracted, so that the queue is in order before what the callback holds is destroyed.
    return due && m_timers.extract({due.mapped(), id});
}

void TimerQueue::advance(Time elapsed) {
    m_until = std::min(laterBy(m_until, elapsed), Time::max() - Time{1});
    while (!m_timers.empty() && m_timers.begin()->first.first <= m_until) {
        fireFirst();
    }
    m_now = m_until;
    m_links = 0;
    m_advanced.notify();
}

TimerId TimerQueue::add(Time due, Entry entry) {
    ++m_lastId.value;
    m_timers.emplace(std::pair(due, m_lastId), std::move(entry));
    m_dueTimes.emplace(m_lastId, due);
    return m_lastId;
}

void TimerQueue::fireFirst() {
    auto timer = m_timers.extract(m_timers.begin());
    const auto [due, id] = timer.key();
    const Entry entry = timer.mapped();
    m_now = due;
    m_links = entry.links;
    if (entry.interval > Time{}) {
        timer.key().first = m_dueTimes[id] = laterBy(due, entry.interval);
        m_timers.insert(std::move(timer));
    } else {
        m_dueTimes.erase(id);
    }
    if (*entry.callback) {
        (*entry.callback)();
    }
}

} // namespace tilestride
