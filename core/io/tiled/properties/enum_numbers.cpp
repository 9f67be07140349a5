#include "core/io/tiled/properties/enum_numbers.h"

#include "core/base/text.h"
#include "core/io/tiled/sheets/notes.h"

namespace tilestride::tiled {
namespace {

constexpr std::size_t mostFlags = 32;

const EnumType* numberedType(const EnumValue& value, const ProjectInfo& types) {
    const auto type = std::ranges::find(types.enumTypes, value.type, &EnumType::name);
    const bool numbered = type != types.enumTypes.end() &&
                          noted(type->foreign, "tiled.storageType") == "int" &&
                          (!type->flags || type->choices.size() <= mostFlags);
    return numbered ? &*type : nullptr;
}

std::optional<std::uint64_t> numberOfChoices(std::string_view names, const EnumType& type) {
    std::uint64_t bits = 0;
    for (const std::string_view name : type.flags ? split(names, ',') : std::vector{names}) {
        const auto choice = std::ranges::find(type.choices, name);
        if (choice != type.choices.end()) {
            const auto index = static_cast<std::uint64_t>(choice - type.choices.begin());
            bits |= type.flags ? std::uint64_t{1} << index : index;
        } else if (!type.flags || !name.empty()) {
            return std::nullopt;
        }
    }
    return bits;
}

} // namespace

EnumValue withNames(const EnumValue& value, const ProjectInfo& types) {
    const EnumType* type = numberedType(value, types);
    const auto number = parseInteger<std::uint64_t>(value.choice);
    if (!type || !number) {
        return value;
    }
    std::string names;
    for (std::size_t index = 0; index < type->choices.size(); ++index) {
        if (type->flags ? (*number >> index & 1) != 0 : *number == index) {
            names += (names.empty() ? "" : ",") + type->choices[index];
        }
    }
    return numberOfChoices(names, *type) == number ? EnumValue{value.type, names} : value;
}

EnumValue asStored(const EnumValue& value, const ProjectInfo& types) {
    const EnumType* type = numberedType(value, types);
    const auto number = type ? numberOfChoices(value.choice, *type) : std::nullopt;
    return number ? EnumValue{value.type, std::to_string(*number)} : value;
}

} // namespace tilestride::tiled
