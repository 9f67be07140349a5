#pragma once

#include "core/io/ldtk/tilesets.h"

namespace tilestride::ldtk {

/// Those of the project, and those that it takes from other files.
std::vector<EnumType> readEnumTypes(const JsonCursor& definitions);

/// Of the fields that are defined in the list `key`.
std::vector<FieldLimit> limitsOf(const JsonCursor& owner, std::string_view key);

void noteFieldUids(const JsonCursor& owner, std::string_view key, Foreign& foreign);

/// Where LDtk keeps a text for its own use, a backslash and a line break are escaped once more.
std::string escapedText(std::string_view text);
std::string unescapedText(std::string_view text);

/// Whether the empty value of this type is what null becomes.
bool canStandForNull(const Value& blank);

/// Turns the fields of entities and levels into properties. A number or a point that is null is
/// left out, so that it differs from zero; any other null is the empty value of its type.
class Fields {
public:
    Fields(Reading& reading, Tilesets& tilesets) : m_reading(reading), m_tilesets(tilesets) {}

    /// Of the fields that are defined in the list `key`.
    Properties defaultsOf(const JsonCursor& owner, std::string_view key);
    /// The types of those fields in the list `key` that may be empty or left out, as
    /// `Prefab::blankProperties` has them.
    Properties blanksOf(const JsonCursor& owner, std::string_view key);
    /// Of an entity or a level.
    Properties valuesOf(const JsonCursor& owner);

private:
    Value blankOf(const JsonCursor& type);
    /// The default that a field's definition states for a new value or list item, if any.
    std::optional<Value> statedDefault(const JsonCursor& field, const Value& blank);
    /// `blank` gives the type.
    Value read(const JsonCursor& stored, const Value& blank);

    Reading& m_reading;
    Tilesets& m_tilesets;
};

} // namespace tilestride::ldtk
