#include "core/io/tiled/sheets/notes.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tilestride::tiled {
namespace {

constexpr std::string_view classNote = "tiled.note.class";

} // namespace

std::string_view noted(const Foreign& foreign, std::string_view key) {
    const auto found = foreign.find(key);
    return found != foreign.end() ? std::string_view(found->second) : std::string_view();
}

void note(Foreign& foreign, std::string_view key, std::string_view text) {
    if (!text.empty()) {
        foreign[std::string(key)] = text;
    }
}

std::vector<double> notedNumbers(const Foreign& foreign, std::string_view key) {
    std::vector<double> numbers;
    for (const std::string_view word : split(noted(foreign, key), ' ')) {
        const auto number = parseNumber(word);
        if (!number || std::abs(*number) > limits::pixelCoordinate) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

void noteNumbers(Foreign& foreign, std::string_view key, const std::vector<double>& numbers) {
    note(foreign, key, fmt::format("{}", fmt::join(numbers, " ")));
}

int notedInteger(const Foreign& foreign, std::string_view key) {
    const int number = parseInteger<int>(noted(foreign, key)).value_or(0);
    return std::abs(static_cast<double>(number)) <= limits::pixelCoordinate ? number : 0;
}

void noteInteger(Foreign& foreign, std::string_view key, int number) {
    note(foreign, key, std::to_string(number));
}

std::string_view notedClass(const Foreign& foreign) {
    return noted(foreign, classNote);
}

Foreign foreignWithClass(const Part& part) {
    Foreign foreign = part.foreign;
    note(foreign, classNote, part.className);
    return foreign;
}

Part partFrom(std::string name, Properties properties, const Foreign& foreign) {
    Part part{.name = std::move(name),
              .className = std::string(notedClass(foreign)),
              .properties = std::move(properties)};
    for (const auto& [key, text] : foreign) {
        if ((key.starts_with("tiled.") && !key.starts_with("tiled.note.")) ||
            key == exportTargetNote) {
            part.foreign.emplace(key, text);
        }
    }
    return part;
}

} // namespace tilestride::tiled
