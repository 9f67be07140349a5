#pragma once

#include "core/base/parallel.h"

#include <algorithm>

namespace tilestride {

/// As `parallelFor`, for small work items: each thread takes them in batches of `share`.
template <class Work>
void parallelForInShares(std::size_t count, std::size_t share, const Work& work) {
    parallelFor((count + share - 1) / share, [&](std::size_t taken) {
        const std::size_t end = std::min(count, (taken + 1) * share);
        for (std::size_t index = taken * share; index < end; ++index) {
            work(index);
        }
    });
}

} // namespace tilestride
