#include "core/play/sokoban/run_length.h"

#include "core/base/limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace tilestride {
namespace {

/// What is being repeated: the expanded text from `start` on.
struct Repetition {
    std::size_t start = 0;
    std::size_t count = 1;
};

/// False if the text would grow past `most`.
bool repeatTail(std::string& text, Repetition tail, std::size_t most) {
    const std::size_t length = text.size() - tail.start;
    if (length == 0) {
        return true;
    }
    if (tail.count > (most - tail.start) / length) {
        return false;
    }
    for (std::size_t made = 1; made < tail.count; ++made) {
        text.append(text, tail.start, length);
    }
    return true;
}

} // namespace

Result<std::string> expandRuns(std::string_view text, std::size_t most) {
    std::string expanded;
    std::vector<Repetition> groups;
    std::optional<std::size_t> count;
    for (const char c : text) {
        if (c >= '0' && c <= '9') {
            count = std::min(count.value_or(0) * 10 + static_cast<std::size_t>(c - '0'), most + 1);
            continue;
        }
        if (count == 0U || (count && c == ')')) {
            return failure({.cause = "a count repeats nothing"});
        }
        Repetition tail{expanded.size(), std::exchange(count, std::nullopt).value_or(1)};
        if (c == '(') {
            groups.push_back(tail);
            if (std::ssize(groups) > limits::nesting) {
                return failure({.cause = "parentheses are nested too deeply"});
            }
            continue;
        }
        if (c != ')') {
            expanded += c;
        } else if (groups.empty()) {
            return failure({.cause = "a \")\" has no \"(\""});
        } else {
            tail = groups.back();
            groups.pop_back();
        }
        if (!repeatTail(expanded, tail, most)) {
            return failure({.cause = fmt::format("it spells out more than {} characters", most)});
        }
    }
    if (count || !groups.empty()) {
        return failure({.cause = count ? "a count repeats nothing" : "a \"(\" is not closed"});
    }
    return expanded;
}

} // namespace tilestride
