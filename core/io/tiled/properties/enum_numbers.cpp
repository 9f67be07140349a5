#include "core/io/tiled/properties/enum_numbers.h"

#include "core/base/text.h"
#include "core/io/tiled/sheets/notes.h"

namespace tilestride::tiled {
namespace {

constexpr std::size_t mostFlags = 32;
constexpr char textMark = '\'';

const EnumType* enumTypeOf(const EnumValue& value, const ProjectInfo& types) {
    const auto type = std::ranges::find(types.enumTypes, value.type, &EnumType::name);
    return type != types.enumTypes.end() ? &*type : nullptr;
}

bool isNumbered(const EnumType& type) {
    return noted(type.foreign, "tiled.storageType") == "int";
}

/// Null unless numbers can stand for its names.
const EnumType* countableType(const EnumValue& value, const ProjectInfo& types) {
    const EnumType* type = enumTypeOf(value, types);
    return type && (!type->flags || type->choices.size() <= mostFlags) ? type : nullptr;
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

EnumValue storedAsText(std::string type, const std::string& text) {
    EnumValue stored{std::move(type), text};
    if (storedNumber(stored) || text.starts_with(textMark)) {
        stored.choice = textMark + text;
    }
    return stored;
}

std::optional<std::int64_t> storedNumber(const EnumValue& stored) {
    const auto number = parseInteger<std::int64_t>(stored.choice);
    return number && std::to_string(*number) == stored.choice ? number : std::nullopt;
}

std::string storedText(const EnumValue& stored) {
    return stored.choice.substr(stored.choice.starts_with(textMark) ? 1 : 0);
}

EnumValue withNames(const EnumValue& stored, const ProjectInfo& types) {
    // Also of a type that is stored as text now, since the map may be older than that choice.
    const EnumType* type = countableType(stored, types);
    const auto number = parseInteger<std::uint64_t>(stored.choice);
    if (!type || !number || !storedNumber(stored)) {
        return {stored.type, storedText(stored)};
    }
    std::string names;
    for (std::size_t index = 0; index < type->choices.size(); ++index) {
        if (type->flags ? (*number >> index & 1) != 0 : *number == index) {
            names += (names.empty() ? "" : ",") + type->choices[index];
        }
    }
    return numberOfChoices(names, *type) == number ? EnumValue{stored.type, names} : stored;
}

EnumValue asStored(const EnumValue& value, const ProjectInfo& types) {
    if (const EnumType* numbered = countableType(value, types); numbered && isNumbered(*numbered)) {
        if (const auto number = numberOfChoices(value.choice, *numbered)) {
            return {value.type, std::to_string(*number)};
        }
    }
    const EnumType* type = enumTypeOf(value, types);
    const bool staysNumber = storedNumber(value) && (!type || isNumbered(*type));
    return staysNumber ? value : storedAsText(value.type, value.choice);
}

} // namespace tilestride::tiled
