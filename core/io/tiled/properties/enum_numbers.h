#pragma once

#include "core/model/project.h"

/// Tiled stores some enums as numbers: an index or, for flags, a bit for each choice. In a
/// `tiled::Map` such a value's choice is that number; in a project it is the names.
namespace tilestride::tiled {

/// Both leave alone a value whose type is unknown, is stored as text, or lacks that choice.
EnumValue withNames(const EnumValue& value, const ProjectInfo& types);
EnumValue asStored(const EnumValue& value, const ProjectInfo& types);

} // namespace tilestride::tiled
