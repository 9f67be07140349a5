#include "core/io/json/json_input.h"

#include "core/io/numbers/word_text.h"

namespace tilestride {

std::optional<CellSource> JsonInput::takeWords() {
    constexpr std::size_t shortestWorthTaking = 256;
    const std::size_t first = m_rest.find_first_not_of(" \n\r\t");
    if (first == std::string_view::npos || m_rest[first] < '0' || m_rest[first] > '9') {
        return std::nullopt;
    }
    const std::size_t length = m_rest.find(']');
    if (length == std::string_view::npos || length < shortestWorthTaking) {
        return std::nullopt;
    }
    auto words = plainWordsIn(m_rest.substr(0, length));
    if (words) {
        m_rest.remove_prefix(length);
        m_taken += length;
    }
    return words;
}

} // namespace tilestride
