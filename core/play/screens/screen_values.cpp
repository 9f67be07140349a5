#include "core/play/screens/screen_values.h"

#include "core/play/tick_clock.h"

#include <fmt/core.h>

#include <algorithm>

namespace tilestride {
namespace {

template <class OnText, class OnName>
void scanPattern(std::string_view pattern, const OnText& onText, const OnName& onName) {
    while (!pattern.empty()) {
        const std::size_t close = pattern.find('}');
        if (pattern.starts_with("{{")) {
            onText('{');
            pattern.remove_prefix(2);
        } else if (pattern.front() == '{' && close != std::string_view::npos) {
            onName(pattern.substr(1, close - 1));
            pattern.remove_prefix(close + 1);
        } else {
            onText(pattern.front());
            pattern.remove_prefix(1);
        }
    }
}

} // namespace

void ScreenValues::set(std::string_view name, std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' '; }, ' ');
    m_texts.insert_or_assign(std::string(name), std::move(text));
}

void ScreenValues::add(const ScreenValues& other) {
    for (const auto& [name, value] : other.m_texts) {
        m_texts.insert_or_assign(name, value);
    }
}

bool ScreenValues::holds(std::string_view condition) const {
    if (condition.starts_with('!')) {
        return text(condition.substr(1)).empty();
    }
    return condition.empty() || !text(condition).empty();
}

std::string ScreenValues::filledIn(std::string_view pattern) const {
    std::string filled;
    scanPattern(
        pattern, [&](char letter) { filled += letter; },
        [&](std::string_view name) { filled += text(name); });
    return filled;
}

std::string_view ScreenValues::text(std::string_view name) const {
    const auto found = m_texts.find(name);
    return found != m_texts.end() ? std::string_view(found->second) : std::string_view();
}

std::vector<std::string_view> namesInPattern(std::string_view pattern) {
    std::vector<std::string_view> names;
    scanPattern(pattern, [](char) {}, [&](std::string_view name) { names.push_back(name); });
    return names;
}

std::string clockText(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticksPerSecond;
    const std::int64_t hundredths = ticks % ticksPerSecond * 100 / ticksPerSecond;
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths);
}

} // namespace tilestride
