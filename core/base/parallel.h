#pragma once

#include <cstddef>
#include <functional>

namespace tilestride {

/// For every thread that the program starts. Readers and writers recurse as deep as
/// `limits::nesting`, and on some systems a thread's usual stack is too small for that.
inline constexpr std::size_t threadStackBytes = std::size_t{8} << 20U;

/// At least 1.
std::size_t coreCount();

/// Calls `work(index)` for each index below `count`, on this thread and on one for each other core,
/// and waits for them. A thread takes tens of microseconds to start, so give it more to do than
/// that. After an exception no more work is begun, and that of the lowest index is handed on.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace tilestride
