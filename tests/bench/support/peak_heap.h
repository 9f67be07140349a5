#pragma once

#include <functional>

namespace tilestride::test {

/// The most megabytes that `work` holds at once through `new`, on any thread; 0 without glibc.
/// Unlike the growth of the process, this does not depend on what ran before, and so two sizes of
/// one task can be compared. Counting slows the work down.
double peakHeapOf(const std::function<void()>& work);

} // namespace tilestride::test
