#pragma once

#include <variant>

namespace tilestride {

/// Holds a blank value of the alternative at `index`.
template <class Variant, std::size_t First = 0>
Variant variantAt(std::size_t index) {
    if constexpr (First + 1 < std::variant_size_v<Variant>) {
        if (index != First) {
            return variantAt<Variant, First + 1>(index);
        }
    }
    return Variant(std::in_place_index<First>);
}

} // namespace tilestride
