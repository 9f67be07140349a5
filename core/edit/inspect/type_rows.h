#pragma once

#include "core/edit/inspect/row.h"

namespace tilestride {

/// A type that a property can have.
struct PropertyType {
    /// `translatable` text; null for one of the project's, which has a `name`.
    const char* label = nullptr;
    std::string name;
    Value blank;
};

/// The built-in types, and then the project's.
std::vector<PropertyType> propertyTypes(const Project& project);
/// Of the type that properties of this name have elsewhere.
std::optional<Value> blankForName(const Project& project, std::string_view name);

/// A heading for each of the project's types, over its choices or members.
std::vector<Row> typeRows(const Project& project);

} // namespace tilestride
