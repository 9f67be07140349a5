#include "core/io/numbers/word_text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace tilestride {
namespace {

/// Text is checked a block at a time, by a loop of fixed length without branches, which compilers
/// turn into vector instructions. Hence bytes for truth values, and `&` for `&&`.
constexpr std::size_t blockLength = 2048;
constexpr std::size_t lookAhead = 16;
using Truth = std::uint8_t;
/// The letter before a block, the block, and what follows it.
using Window = std::array<char, 1 + blockLength + lookAhead>;

constexpr Truth truth(bool value) {
    return value ? 1 : 0;
}

constexpr Truth digit(char letter) {
    return truth(static_cast<std::uint8_t>(letter - '0') < 10);
}

constexpr Truth blank(char letter) {
    return truth(letter == ' ') | truth(letter == '\n') | truth(letter == '\r') |
           truth(letter == '\t');
}

/// As if a comma ended the text, with blanks all around.
Window windowAt(std::string_view text, std::size_t start) {
    Window window{};
    window.fill(' ');
    window[0] = start == 0 ? ' ' : text[start - 1];
    const std::size_t copied = text.copy(&window[1], window.size() - 1, start);
    if (1 + copied < window.size()) {
        window[1 + copied] = ',';
    }
    return window;
}

bool numbersFit(const Window& window) {
    for (std::size_t at = 1; at <= blockLength; ++at) {
        std::uint32_t word = 0;
        if (digit(window[at]) > digit(window[at - 1]) &&
            std::from_chars(&window[at], &window.back(), word).ec != std::errc{}) {
            return false;
        }
    }
    return true;
}

/// Nothing, if the block is not plain.
std::optional<std::size_t> commasIn(const Window& window) {
    std::array<Truth, Window().size()> digits{};
    for (std::size_t at = 0; at < blockLength + lookAhead; ++at) {
        digits[at] = digit(window[at]);
    }
    Truth plain = 1;
    Truth hasLongNumber = 0;
    std::size_t commas = 0;
    // Counting in a byte lets each instruction take more letters.
    constexpr std::size_t stretch = 128;
    for (std::size_t start = 1; start <= blockLength; start += stretch) {
        std::uint8_t commasInStretch = 0;
        for (std::size_t step = 0; step < stretch; ++step) {
            const std::size_t at = start + step;
            const Truth between = digits[at - 1] ^ 1;
            const Truth comma = truth(window[at] == ',');
            const Truth leadingZero = between & truth(window[at] == '0') & digits[at + 1];
            plain &= (digits[at] ^ leadingZero) | (comma & digits[at - 1]) |
                     (blank(window[at]) & between);
            hasLongNumber |=
                digits[at] & digits[at + 1] & digits[at + 2] & digits[at + 3] & digits[at + 4];
            commasInStretch += comma;
        }
        commas += commasInStretch;
    }
    if (plain == 0 || (hasLongNumber != 0 && !numbersFit(window))) {
        return std::nullopt;
    }
    return commas;
}

/// Reads text that has been found plain.
struct PlainWordReader {
    std::string_view text;
    /// For each block.
    std::vector<std::size_t> commasBefore;

    std::size_t offsetOf(std::size_t index) const {
        if (index == 0) {
            return 0;
        }
        const auto block = std::ranges::lower_bound(commasBefore, index) - 1;
        std::size_t offset = (block - commasBefore.begin()) * blockLength;
        for (std::size_t commas = *block; commas < index; ++offset) {
            commas += truth(text[offset] == ',');
        }
        return offset;
    }

    void operator()(std::size_t first, std::span<std::uint32_t> words) const {
        const char* at = text.data() + offsetOf(first);
        const char* const end = text.data() + text.size();
        for (std::uint32_t& word : words) {
            // Commas and blanks all come before the digits in ASCII.
            while (*at < '0') {
                ++at;
            }
            std::uint32_t value = *at - '0';
            for (++at; at != end && *at != ','; ++at) {
                value = value * 10 + (*at - '0');
            }
            at += truth(at != end);
            word = value;
        }
    }
};

} // namespace

std::optional<CellSource> plainWordsIn(std::string_view text) {
    PlainWordReader reader{text.substr(0, text.find_last_not_of(" \n\r\t") + 1), {}};
    std::size_t count = 0;
    for (std::size_t start = 0; start <= reader.text.size(); start += blockLength) {
        const auto commas = commasIn(windowAt(reader.text, start));
        if (!commas) {
            return std::nullopt;
        }
        reader.commasBefore.push_back(count);
        count += *commas;
    }
    return CellSource{count, std::move(reader)};
}

} // namespace tilestride
