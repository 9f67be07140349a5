#pragma once

#include "core/model/project.h"

/// Tiled stores an enum as text, or as a number: an index or, for flags, a bit for each choice. In
/// a project a value's choice is the names. In a `tiled::Map` it is what is stored, and a text that
/// could pass for a number has an apostrophe before it, as in a spreadsheet.
namespace tilestride::tiled {

EnumValue storedAsText(std::string type, const std::string& text);
/// None if it is stored as text.
std::optional<std::int64_t> storedNumber(const EnumValue& stored);
std::string storedText(const EnumValue& stored);

/// In both, a number stays one if its type is unknown, or is numbered and lacks that choice.
EnumValue withNames(const EnumValue& stored, const ProjectInfo& types);
EnumValue asStored(const EnumValue& value, const ProjectInfo& types);

} // namespace tilestride::tiled
