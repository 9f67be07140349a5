#include "core/base/parallel.h"
#include "core/io/numbers/word_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <limits>

namespace tilestride {
namespace {

constexpr std::size_t mostDigits = std::numeric_limits<std::uint32_t>::digits10 + 1;

/// A small number, with its comma.
struct Numeral {
    std::array<char, 7> letters{};
    std::uint8_t length = 0;
};

constexpr auto smallNumerals = [] {
    std::array<Numeral, 1000> numerals{};
    for (std::size_t number = 0; number < numerals.size(); ++number) {
        Numeral& numeral = numerals[number];
        for (const std::size_t place : {100, 10, 1}) {
            if (number >= place || place == 1) {
                numeral.letters[numeral.length++] = static_cast<char>('0' + number / place % 10);
            }
        }
        numeral.letters[numeral.length++] = ',';
    }
    return numerals;
}();

/// Each with a comma. Gives the end.
char* putWords(std::span<const std::uint32_t> words, char* out) {
    for (const std::uint32_t word : words) {
        if (word < smallNumerals.size()) {
            std::memcpy(out, &smallNumerals[word], sizeof(Numeral));
            out += smallNumerals[word].length;
        } else {
            out = std::to_chars(out, out + mostDigits, word).ptr;
            *out++ = ',';
        }
    }
    return out;
}

/// Appends the words from `first` up to `last`.
void appendWords(std::string& text, const CellSource& source, std::size_t first, std::size_t last,
                 std::size_t perLine, std::string_view lineBreak) {
    constexpr std::size_t atOnce = 1024;
    std::array<std::uint32_t, atOnce> words{};
    std::array<char, atOnce*(mostDigits + 1)> letters{};
    while (first < last) {
        if (first > 0 && first % perLine == 0) {
            text += lineBreak;
        }
        const std::span some(words.data(),
                             std::min({atOnce, last - first, perLine - first % perLine}));
        source.read(first, some);
        text.append(letters.data(), putWords(some, letters.data()));
        first += some.size();
    }
    if (last == source.count) {
        text.pop_back();
    }
}

} // namespace

void printWords(const CellSource& words, std::size_t perLine, std::string_view lineBreak,
                const TextSink& sink) {
    constexpr std::size_t pieceWords = 1 << 16;
    constexpr std::size_t piecesAtOnce = 16;
    std::vector<std::string> pieces;
    for (std::size_t start = 0; start < words.count; start += pieceWords * piecesAtOnce) {
        pieces.resize(std::min(piecesAtOnce, (words.count - start - 1) / pieceWords + 1));
        parallelFor(pieces.size(), [&](std::size_t index) {
            const std::size_t first = start + index * pieceWords;
            pieces[index].clear();
            appendWords(pieces[index], words, first, std::min(first + pieceWords, words.count),
                        perLine, lineBreak);
        });
        for (const std::string& piece : pieces) {
            sink(piece);
        }
    }
}

} // namespace tilestride
