#include "core/io/numbers/translate_words.h"

#include "core/base/parallel.h"
#include "core/model/cell.h"

#include <unordered_map>

namespace tilestride {
namespace {

/// Numbers below this are looked up in a table; the rare others in a hash map.
constexpr std::uint32_t tableLimit = 1 << 18;
constexpr std::uint32_t notAsked = Flips::mask;

class Translation {
public:
    void learn(const CellGrid::Words& words,
               const std::function<std::uint32_t(std::uint32_t)>& translate) {
        for (const std::uint32_t word : words) {
            const std::uint32_t number = word & ~Flips::mask;
            if (number < m_table.size() && m_table[number] != notAsked) {
                continue;
            }
            if (number < tableLimit) {
                m_table.resize(std::max<std::size_t>(m_table.size(), number + 1), notAsked);
                m_table[number] = translate(number);
            } else if (!m_others.contains(number)) {
                m_others.emplace(number, translate(number));
            }
        }
    }

    /// To words that have been learnt.
    void apply(CellGrid::Words& words) const {
        for (std::uint32_t& word : words) {
            const std::uint32_t number = word & ~Flips::mask;
            const std::uint32_t result =
                number < tableLimit ? m_table[number] : m_others.at(number);
            word = result == 0 ? 0 : result | (word & Flips::mask);
        }
    }

private:
    std::vector<std::uint32_t> m_table{0};
    std::unordered_map<std::uint32_t, std::uint32_t> m_others;
};

} // namespace

CellGrid translateWords(CellGrid words,
                        const std::function<std::uint32_t(std::uint32_t)>& translate) {
    std::vector<CellGrid::Chunk> chunks = words.takeChunks();
    // On one thread, since what `translate` answers may depend on the order of the questions.
    Translation translation;
    for (const CellGrid::Chunk& chunk : chunks) {
        translation.learn(*chunk.words, translate);
    }
    constexpr std::size_t batch = 128;
    parallelFor((chunks.size() + batch - 1) / batch, [&](std::size_t index) {
        for (auto at = index * batch; at < std::min((index + 1) * batch, chunks.size()); ++at) {
            translation.apply(chunks[at].words.edit());
        }
    });
    return CellGrid::fromChunks(std::move(chunks));
}

} // namespace tilestride
