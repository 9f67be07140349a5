#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace tilestride {

/// A value whose copies share storage until one of them is edited. Copies may be used from
/// different threads.
template <class T>
class Cow {
public:
    Cow() = default;
    explicit Cow(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return m_value ? *m_value : blank(); }
    const T* operator->() const { return &**this; }

    /// Do not keep the reference across a copy of this value: the copy would change with it.
    T& edit() {
        if (!isOnlyOwner()) {
            m_value = std::make_shared<T>(**this);
        }
        return *m_value;
    }

    /// A pointer comparison: true implies equal values, false implies nothing.
    bool sharesWith(const Cow& other) const { return m_value == other.m_value; }

    friend bool operator==(const Cow& a, const Cow& b) { return a.sharesWith(b) || *a == *b; }

private:
    static const T& blank() {
        static const T value{};
        return value;
    }

    bool isOnlyOwner() const {
        // ThreadSanitizer sees no fences, but it does see a reference taken and dropped.
        const bool alone = std::shared_ptr<T>(m_value).use_count() == 2;
        // `use_count` is a relaxed read. Our writes must follow the last reads of a thread that
        // has just dropped its copy.
        std::atomic_thread_fence(std::memory_order_acquire);
        return alone;
    }

    std::shared_ptr<T> m_value;
};

} // namespace tilestride
