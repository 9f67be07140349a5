#pragma once

#include "core/io/json/json_cursor.h"

/// For other programs' files, where a member that is null means the same as one that is left out.
namespace tilestride {

std::optional<JsonCursor> given(const JsonCursor& object, std::string_view key);
void forEachIn(const JsonCursor& object, std::string_view key, const JsonCursor::Visitor& visit);

/// Empty if it is not given.
std::string textIn(const JsonCursor& object, std::string_view key);
bool flagIn(const JsonCursor& object, std::string_view key, bool otherwise);

} // namespace tilestride
