#include "core/io/tiled/sheets/translate_words.h"

#include "core/model/cell.h"

#include <unordered_map>

namespace tilestride::tiled {
namespace {

/// Numbers below this are looked up in a table; the rare others in a hash map.
constexpr std::uint32_t tableLimit = 1 << 18;
constexpr std::uint32_t notAsked = Flips::mask;

class WordCache {
public:
    explicit WordCache(const std::function<std::uint32_t(std::uint32_t)>& translate)
        : m_translate(&translate) {}

    std::uint32_t operator()(std::uint32_t word) {
        const std::uint32_t number = word & ~Flips::mask;
        const bool known = number < m_table.size() && m_table[number] != notAsked;
        const std::uint32_t result = known ? m_table[number] : learn(number);
        return result == 0 ? 0 : result | (word & Flips::mask);
    }

private:
    std::uint32_t learn(std::uint32_t number) {
        if (number < tableLimit) {
            m_table.resize(std::max<std::size_t>(m_table.size(), number + 1), notAsked);
            return m_table[number] = (*m_translate)(number);
        }
        const auto [entry, isNew] = m_others.try_emplace(number);
        if (isNew) {
            entry->second = (*m_translate)(number);
        }
        return entry->second;
    }

    const std::function<std::uint32_t(std::uint32_t)>* m_translate;
    std::vector<std::uint32_t> m_table{0};
    std::unordered_map<std::uint32_t, std::uint32_t> m_others;
};

} // namespace

CellGrid translateWords(const CellGrid& words,
                        const std::function<std::uint32_t(std::uint32_t)>& translate) {
    WordCache cache(translate);
    CellGrid result;
    CellGrid::Words translated{};
    for (const CellGrid::Chunk& chunk : words.chunks()) {
        std::ranges::transform(*chunk.words, translated.begin(), std::ref(cache));
        Point start = chunk.cells().origin();
        for (std::span rows(translated.begin(), translated.end()); !rows.empty(); ++start.y) {
            result.writeRow(start, rows.first(CellGrid::chunkSide));
            rows = rows.subspan(CellGrid::chunkSide);
        }
    }
    return result;
}

} // namespace tilestride::tiled
