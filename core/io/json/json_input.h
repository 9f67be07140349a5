#pragma once

#include "core/io/numbers/cell_source.h"

#include <iterator>
#include <optional>
#include <string_view>

namespace tilestride {

/// Feeds a text to a SAX parser, whose handler can take an array of cells out of the parser's way:
/// `plainWordsIn` reads one many times faster.
class JsonInput {
public:
    /// All iterators of one input move together.
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = const char&;

        explicit Iterator(std::string_view* rest) : m_rest(rest) {}
        const char& operator*() const { return m_rest->front(); }
        Iterator& operator++() {
            m_rest->remove_prefix(1);
            return *this;
        }
        /// Only for comparing with the end.
        bool operator==(const Iterator&) const { return m_rest->empty(); }

    private:
        std::string_view* m_rest;
    };

    explicit JsonInput(std::string_view text) : m_rest(text) {}

    Iterator begin() { return Iterator(&m_rest); }
    Iterator end() { return Iterator(&m_rest); }

    /// Call just after `[`. On success it consumes the numbers, and the parser sees an empty array.
    std::optional<CellSource> takeWords();
    /// How many bytes `takeWords` has hidden from the parser.
    std::size_t taken() const { return m_taken; }

private:
    std::string_view m_rest;
    std::size_t m_taken = 0;
};

} // namespace tilestride
