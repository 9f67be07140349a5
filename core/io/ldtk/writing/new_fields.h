#pragma once

#include "core/io/ldtk/ldtk_notes.h"

namespace tilestride::ldtk {

/// Makes each property that the edit added a field of its prefab or of all levels, if LDtk has such
/// fields. Their uids are taken from `next`.
void addNewFields(const Project& before, Project& draft, Uid& next);

} // namespace tilestride::ldtk
