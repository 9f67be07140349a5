#include "tests/fuzz/program/text_mutation.h"

#include <array>
#include <string_view>
#include <vector>

namespace tilestride::fuzz {
namespace {

/// On both sides of each limit and of each integer type.
constexpr std::array edgeNumbers{
    "0",          "1",           "-1",         "2",          "0.001",     "-0.5",
    "127",        "256",         "16384",      "16385",      "32768",     "65536",
    "1048575",    "-1048576",    "86400000",   "268435455",  "999999999", "-1000000000",
    "2147483647", "-2147483648", "2147483648", "4294967295", "1e15",      "9223372036854775807",
    "1e308",      "-1e308",      "1e-320",     "nan",        "inf",       "null"};

struct Token {
    std::size_t start = 0;
    std::size_t length = 0;
};

std::vector<Token> numbersIn(std::string_view text) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; (at = text.find_first_of("-0123456789", at)) < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of("-.0123456789", at), text.size());
        if (at > 0 && std::string_view(" \n\"[,:").find(text[at - 1]) != std::string_view::npos) {
            tokens.push_back({at, end - at});
        }
        at = end;
    }
    return tokens;
}

/// What lies between one `mark` and the next, taking every `step`th such stretch.
std::vector<Token> stretchesBetween(std::string_view text, char mark, std::size_t step) {
    std::vector<Token> tokens;
    std::size_t count = 0;
    for (std::size_t at = text.find(mark), next = 0; at < text.size(); at = next) {
        next = text.find(mark, at + 1);
        if (next < text.size() && count++ % step == 0) {
            tokens.push_back({at + 1, next - at - 1});
        }
    }
    return tokens;
}

} // namespace

void mutateText(std::string& text, test::Dice& dice) {
    if (const auto numbers = numbersIn(text); !numbers.empty() && !dice.oneIn(3)) {
        const Token number = dice.pick(numbers);
        text.replace(number.start, number.length, dice.pick(edgeNumbers));
        return;
    }
    const bool byLine = dice.oneIn(3);
    const auto tokens = byLine ? stretchesBetween(text, '\n', 1) : stretchesBetween(text, '"', 2);
    if (!tokens.empty()) {
        const Token from = dice.pick(tokens);
        const Token to = dice.pick(tokens);
        const std::string copy = dice.oneIn(4) ? "" : text.substr(from.start, from.length);
        text.replace(to.start, byLine && dice.oneIn(2) ? 0 : to.length, copy);
    }
}

} // namespace tilestride::fuzz
