#pragma once

#include <chrono>

namespace tilestride {

/// Animation time is whole microseconds, so adding it up in any order gives the same sum.
using Time = std::chrono::microseconds;

} // namespace tilestride
