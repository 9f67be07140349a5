#pragma once

#include "core/model/project.h"

namespace tilestride {

/// Enum and class values must also have the same type name.
bool haveSameType(const Value& a, const Value& b);
/// `value` as the type of `blank`, where it has a meaning there; else `blank`.
Value convertedValue(const Value& value, const Value& blank);
/// Strips from a class value the members equal to `inherited`. Other values are unchanged.
Value withoutInherited(Value value, const Value* inherited);

/// The choices that an enum value holds.
std::vector<std::string> flagsOf(const EnumValue& value);
void setFlag(EnumValue& value, const std::string& choice, bool set);

/// Refuses an empty or taken name, and a property that is not there.
bool renameProperty(Properties& properties, std::string_view from, std::string_view to);

/// Lets `change` edit every value: the items of a list or members of a class, and then the whole.
void editNestedValues(Value& value, const std::function<void(Value&)>& change);
void editNestedValues(Properties& properties, const std::function<void(Value&)>& change);

/// Lets `change` edit the custom properties of everything, and the members of class types.
void editAllProperties(Project& project, const std::function<void(Properties&)>& change);

/// One that allows every number, if the name has none.
FieldLimit limitNamed(const std::vector<FieldLimit>& limits, const std::string& name);
/// A limit that ends up allowing every number is dropped.
void setLimit(std::vector<FieldLimit>& limits, const std::string& name, double FieldLimit::* end,
              double number);

} // namespace tilestride
