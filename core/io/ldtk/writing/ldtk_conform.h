#pragma once

#include "core/io/ldtk/ldtk_notes.h"

#include <functional>
#include <string>
#include <string_view>

namespace tilestride::ldtk {

/// Completes an edit as LDtk would: new parts get uids, names become identifiers, a new layer is in
/// every level, and a new property is a field of its prefab or of all levels.
void conformToLdtk(const Project& before, Project& draft);

/// Above every uid that the project has, or had when it was read.
Uid nextUidOf(const Project& project);

bool isIdentifier(std::string_view name);
/// The nearest to `name`, with a number after it if it is taken.
std::string identifierFor(std::string_view name,
                          const std::function<bool(const std::string&)>& isTaken);

} // namespace tilestride::ldtk
