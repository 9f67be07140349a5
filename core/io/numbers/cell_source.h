#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace tilestride {

/// A list of 32-bit words that are made when asked for, since a level has millions.
struct CellSource {
    std::size_t count = 0;
    /// Fills `words` from the index `first` on. Several threads may call it at once.
    std::function<void(std::size_t first, std::span<std::uint32_t> words)> read;

    std::vector<std::uint32_t> all() const {
        std::vector<std::uint32_t> words(count);
        read(0, words);
        return words;
    }
};

} // namespace tilestride
