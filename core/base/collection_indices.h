#pragma once

#include "core/base/collection.h"

#include <span>

namespace tilestride {

/// The indices of `ids` in the collection, ascending and unique. Unknown ids are skipped.
template <class T>
std::vector<std::size_t> indicesOf(const Collection<T>& collection,
                                   std::span<const typename Collection<T>::IdType> ids) {
    std::vector<std::size_t> indices;
    for (const auto id : ids) {
        if (const auto index = collection.indexOf(id)) {
            indices.push_back(*index);
        }
    }
    std::ranges::sort(indices);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    return indices;
}

} // namespace tilestride
