#pragma once

#include "core/io/tiled/tmj/reading/json_fields.h"
#include "core/model/value.h"

namespace tilestride::tiled::tmj {

/// The `value` of a property, a list's item or a class type's member, as the `type` beside it says.
/// The members of a class state no type, and get the plainest that fits.
Value readTypedValue(JsonFields& holder, int depth = 0);

/// Of either spelling: a list, or an object beside `propertytypes`.
Properties readProperties(JsonFields& owner);

/// Before Tiled 1.2: values by name, and their types by name.
Properties readKeyedProperties(const JsonSource& source, const JsonCursor& values,
                               const std::optional<JsonCursor>& types);

} // namespace tilestride::tiled::tmj
