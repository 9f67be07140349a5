#include "core/io/ldtk/fields.h"

#include "core/base/overloaded.h"
#include "core/model/property_list.h"

#include <fmt/core.h>

#include <limits>

namespace tilestride::ldtk {
namespace {

std::optional<std::string_view> between(std::string_view text, std::string_view start,
                                        std::string_view end) {
    if (text.size() < start.size() + end.size() || !text.starts_with(start) ||
        !text.ends_with(end)) {
        return std::nullopt;
    }
    return text.substr(start.size(), text.size() - start.size() - end.size());
}

std::optional<std::string_view> itemTypeOf(const JsonCursor& type) {
    return between(type.text(), "Array<", ">");
}

std::optional<Value> blankOfType(std::string_view type) {
    for (const auto name : {between(type, "LocalEnum.", ""), between(type, "ExternEnum.", ""),
                            between(type, "Enum(", ")")}) {
        if (name) {
            return Value{EnumValue{std::string(*name), {}}};
        }
    }
    static const std::map<std::string_view, Value> blanks{
        {"Int", {std::int64_t{}}},
        {"Float", {0.0}},
        {"Bool", {false}},
        {"String", {std::string()}},
        {"Multilines", {std::string()}},
        {"Color", {Color{}}},
        {"FilePath", {std::filesystem::path()}},
        {"Point", {Vec2{}}},
        {"EntityRef", {EntityId{}}},
        {"Tile", {TileRef{}}},
    };
    const auto found = blanks.find(type);
    return found != blanks.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

std::vector<EnumType> readEnumTypes(const JsonCursor& definitions) {
    std::vector<EnumType> types;
    for (const char* list : {"enums", "externalEnums"}) {
        forEachIn(definitions, list, [&](const JsonCursor& definition) {
            EnumType type{.name = definition.member("identifier").text()};
            forEachIn(definition, "values", [&](const JsonCursor& value) {
                type.choices.push_back(value.member("id").text());
            });
            type.foreign[notes::enumUid] = std::to_string(uidIn(definition, "uid"));
            if (std::string_view(list) == "externalEnums") {
                type.foreign[notes::external] = "yes";
            }
            types.push_back(std::move(type));
        });
    }
    return types;
}

Value Fields::blankOf(const JsonCursor& type) {
    const auto blank = blankOfType(itemTypeOf(type).value_or(type.text()));
    if (!blank) {
        m_reading.warn(type, fmt::format("fields of type {} are kept as text", type.text()));
    }
    return blank.value_or(Value{std::string()});
}

Value Fields::read(const JsonCursor& stored, const Value& blank) {
    using Whole = std::numeric_limits<std::int64_t>;
    using Real = std::numeric_limits<double>;
    if (stored.isNull()) {
        return blank;
    }
    return std::visit(
        Overloaded{
            [&](bool) { return Value{stored.boolean()}; },
            [&](std::int64_t) { return Value{stored.integer(Whole::min(), Whole::max())}; },
            [&](double) { return Value{stored.number(Real::lowest(), Real::max())}; },
            [&](Color) { return Value{colorOf(stored)}; },
            [&](const std::filesystem::path&) { return Value{m_reading.resolve(stored.text())}; },
            [&](const EnumValue& none) { return Value{EnumValue{none.type, stored.text()}}; },
            [&](Vec2) { return Value{Vec2{numberIn(stored, "cx", 0), numberIn(stored, "cy", 0)}}; },
            [&](EntityId) { return Value{m_reading.entityIdOf(textIn(stored, "entityIid"))}; },
            [&](TileRef) { return Value{m_tilesets.tileAt(stored).value_or(CutTile{}).tile}; },
            [&](const auto&) {
                const auto* text = stored.json().as<std::string>();
                return Value{text ? *text : printJsonLine(stored.json())};
            },
        },
        blank.data);
}

std::optional<Value> Fields::statedDefault(const JsonCursor& field, const Value& blank) {
    std::optional<Value> value;
    const auto chosen = given(field, "defaultOverride");
    if (!chosen || blank.as<Vec2>() || blank.as<EntityId>()) {
        return value;
    }
    forEachIn(*chosen, "params", [&](const JsonCursor& own) {
        if (const auto* text = own.json().as<std::string>(); text && blank.as<std::string>()) {
            value = Value{unescapedText(*text)};
        } else if (!blank.as<TileRef>()) {
            value = read(own, blank);
        } else if (const auto cut = m_tilesets.tileSpelled(uidIn(field, "tilesetUid"), own)) {
            value = Value{cut->tile};
        }
    });
    return value;
}

std::vector<FieldLimit> limitsOf(const JsonCursor& owner, std::string_view key) {
    std::vector<FieldLimit> found;
    forEachIn(owner, key, [&](const JsonCursor& field) {
        const FieldLimit none;
        const auto bound = [&](std::string_view end, double otherwise) {
            return std::clamp(numberIn(field, end, otherwise), none.least, none.most);
        };
        if (given(field, "min") || given(field, "max")) {
            found.push_back(
                {textIn(field, "identifier"), bound("min", none.least), bound("max", none.most)});
        }
    });
    return found;
}

Properties Fields::defaultsOf(const JsonCursor& owner, std::string_view key) {
    std::vector<Property> defaults;
    forEachIn(owner, key, [&](const JsonCursor& field) {
        const std::string name = field.member("identifier").text();
        const JsonCursor type = field.member("__type");
        if (itemTypeOf(type)) {
            defaults.push_back({name, {ListValue{}}});
            return;
        }
        const Value blank = blankOf(type);
        const std::optional<Value> stated = statedDefault(field, blank);
        if (stated || canStandForNull(blank) || !flagIn(field, "canBeNull", false)) {
            defaults.push_back({name, stated.value_or(blank)});
        }
    });
    return propertiesFrom(std::move(defaults));
}

Properties Fields::blanksOf(const JsonCursor& owner, std::string_view key) {
    std::vector<Property> blanks;
    forEachIn(owner, key, [&](const JsonCursor& field) {
        const std::string name = field.member("identifier").text();
        const JsonCursor type = field.member("__type");
        const Value blank = blankOf(type);
        if (itemTypeOf(type)) {
            blanks.push_back({name, {ListValue(1, statedDefault(field, blank).value_or(blank))}});
        } else if (!canStandForNull(blank) && flagIn(field, "canBeNull", false)) {
            blanks.push_back({name, statedDefault(field, blank).value_or(blank)});
        }
    });
    return propertiesFrom(std::move(blanks));
}

Properties Fields::valuesOf(const JsonCursor& owner) {
    std::vector<Property> values;
    forEachIn(owner, "fieldInstances", [&](const JsonCursor& field) {
        const std::string name = field.member("__identifier").text();
        const JsonCursor type = field.member("__type");
        const Value blank = blankOf(type);
        if (itemTypeOf(type)) {
            ListValue items;
            forEachIn(field, "__value",
                      [&](const JsonCursor& item) { items.push_back(read(item, blank)); });
            values.push_back({name, {std::move(items)}});
        } else if (const auto stored = given(field, "__value")) {
            values.push_back({name, read(*stored, blank)});
        } else if (canStandForNull(blank)) {
            values.push_back({name, blank});
        }
    });
    return propertiesFrom(std::move(values));
}

bool canStandForNull(const Value& blank) {
    return !blank.number() && !blank.as<Vec2>();
}

void noteFieldUids(const JsonCursor& owner, std::string_view key, Foreign& foreign) {
    forEachIn(owner, key, [&](const JsonCursor& field) {
        foreign[notes::field + textIn(field, "identifier")] = std::to_string(uidIn(field, "uid"));
    });
}

std::string escapedText(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        escaped += letter == '\n' ? "\\n" : letter == '\\' ? "\\\\" : std::string{letter};
    }
    return escaped;
}

std::string unescapedText(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool isBreak = text.substr(at).starts_with("\\n");
        plain += isBreak ? '\n' : text[at];
        at += isBreak || text.substr(at).starts_with("\\\\") ? 1 : 0;
    }
    return plain;
}

} // namespace tilestride::ldtk
