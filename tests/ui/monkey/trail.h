#pragma once

#include <QString>

#include <cstdint>

namespace tilestride::test {

/// What a monkey did last. It is printed if the program crashes; there is one at a time.
class Trail {
public:
    explicit Trail(std::uint64_t seed);
    Trail(const Trail&) = delete;
    Trail& operator=(const Trail&) = delete;
    ~Trail();

    /// Call it before doing what it names.
    void add(const QString& event);
    /// The command that replays the seed, and the last events.
    static void print();

private:
    int m_count = 0;
};

} // namespace tilestride::test
