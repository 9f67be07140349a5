#include "core/io/output/export_options.h"

#include "core/base/text.h"

#include <algorithm>

namespace tilestride {

std::optional<int> FormatOption::choiceCalled(std::string_view choice) const {
    const auto found = std::ranges::find_if(
        choices, [&](const Choice& each) { return equalsIgnoringCase(each.name, choice); });
    return found == choices.end() ? std::nullopt : std::optional<int>(found - choices.begin());
}

int ExportOptions::valueOf(const FormatOption& option) const {
    if (excludes(option)) {
        return option.initial;
    }
    if (option.kind == FormatOption::Kind::Flag) {
        const auto* flag = values.get<bool>(option.name);
        return flag ? int{*flag} : option.initial;
    }
    if (option.kind == FormatOption::Kind::Choice) {
        const auto* choice = values.get<std::string>(option.name);
        return option.choiceCalled(choice ? *choice : "").value_or(option.initial);
    }
    const auto* number = values.get<std::int64_t>(option.name);
    return number ? static_cast<int>(std::clamp<std::int64_t>(*number, option.least, option.most))
                  : option.initial;
}

bool ExportOptions::excludes(const FormatOption& option) const {
    return std::ranges::any_of(option.excludes, [this](const FormatOption* other) {
        return valueOf(*other) != other->initial;
    });
}

ExportOptions& ExportOptions::set(const FormatOption& option, int value) {
    if (value == option.initial) {
        values.remove(option.name);
    } else if (option.kind == FormatOption::Kind::Flag) {
        values.set(option.name, {value != 0});
    } else if (option.kind == FormatOption::Kind::Choice) {
        values.set(option.name,
                   {std::string(option.choices.at(static_cast<std::size_t>(value)).name)});
    } else {
        values.set(option.name, {std::int64_t{value}});
    }
    return *this;
}

} // namespace tilestride
