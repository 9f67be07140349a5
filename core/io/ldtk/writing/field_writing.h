#pragma once

#include "core/io/ldtk/writing/writing.h"

#include <optional>
#include <string>
#include <vector>

namespace tilestride::ldtk {

/// Whether LDtk has a type of field for such a value, or for the items of such a list.
bool canBeField(const Value& value, const Project& project);

/// The fields of one prefab, or those of all levels.
class FieldList {
public:
    FieldList(const Prefab& prefab, const Writing& writing)
        : FieldList(prefab.properties, prefab.blankProperties, prefab.limits, prefab.foreign,
                    writing) {}
    explicit FieldList(const Writing& writing);

    Json definitions() const;
    /// `values` has those that are inherited too.
    Json instances(const Properties& values) const;
    /// Those that a table of contents repeats.
    Json contents(const Properties& values) const;

    /// What a field gives to the entity or the level that has these values, if any does.
    std::optional<Color> colorOf(const Properties& values) const;
    Json tileOf(const Properties& values) const;

private:
    struct Field {
        std::string name;
        Uid uid = -1;
        /// Of the field, or of one item.
        Value blank;
        bool isList = false;
        /// Null for none.
        const Value* initial = nullptr;
        const FieldLimit* limit = nullptr;
        /// As its instances and as its definition spell it.
        std::string type;
        std::string editorType;
    };

    FieldList(const Properties& defaults, const Properties& blanks,
              const std::vector<FieldLimit>& limits, const Foreign& foreign,
              const Writing& writing);

    JsonCursor storedOf(const Field& field) const {
        return m_writing.stored().find("fields", field.uid);
    }
    /// One for each item, or one at most. An item that is null or of another type is nothing.
    static std::vector<std::optional<Value>> itemsOf(const Field& field, const Properties& values);
    Json itemJson(const std::optional<Value>& item) const;
    Json valueJson(const Field& field, const Properties& values) const;
    Json editorJson(const std::optional<Value>& item) const;
    Json tileJson(const Field& field, const Properties& values) const;
    /// A field of tiles has one tileset: the one on disk, or that of the first value.
    Uid tilesetUsedFor(const Field& field) const;
    /// The definition of an enum's choice on disk, or null.
    const Json* storedChoice(const std::optional<Value>& item) const;

    const Writing& m_writing;
    std::vector<Field> m_fields;
};

} // namespace tilestride::ldtk
