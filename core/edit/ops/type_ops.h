#pragma once

#include "core/model/project.h"

namespace tilestride {

/// The project's enum and class types. Renaming updates every value. A function that returns
/// `false` has changed nothing: a name was empty or taken, or the type does not exist.

/// The project's, else a built-in one, else null.
const EnumType* findEnumType(const Project& project, std::string_view name);
const ClassType* findClassType(const Project& project, std::string_view name);
/// Whether `value` is, or holds at any depth, a value of the class.
bool holdsClass(const Project& project, const Value& value, std::string_view className);

/// The name gets a number if it is taken. Gives the name.
std::string addEnumType(Project& project, const std::string& name);
std::string addClassType(Project& project, const std::string& name);
bool renameType(Project& project, const std::string& from, const std::string& to);
/// Values of the type keep what they hold.
void removeType(Project& project, const std::string& name);

/// When flags are turned off, values keep their first choice.
void setEnumFlags(Project& project, const std::string& type, bool flags);
void addChoice(Project& project, const std::string& type, const std::string& choice);
/// Also refuses a comma, which separates flags.
bool renameChoice(Project& project, const std::string& type, const std::string& from,
                  const std::string& to);
/// Values lose the flag, or take the first choice that is left.
void removeChoice(Project& project, const std::string& type, const std::string& choice);

/// Adds a member or sets its default; values follow a change of its type. Refuses to make a class
/// contain itself.
bool setMember(Project& project, const std::string& type, const std::string& member,
               const Value& value);
bool renameMember(Project& project, const std::string& type, const std::string& from,
                  const std::string& to);
void removeMember(Project& project, const std::string& type, const std::string& member);

} // namespace tilestride
