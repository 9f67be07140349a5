#pragma once

#include "core/io/json/json.h"
#include "core/model/foreign.h"

/// What Tilestride does not interpret, between JSON and the form that both syntaxes share.
namespace tilestride::tiled::tmj {

void keepMember(std::string_view name, const Json& value, Foreign& foreign);

/// Adds what was kept from either syntax, but for members that `object` already has.
void addKeptMembers(const Foreign& foreign, Json& object);

} // namespace tilestride::tiled::tmj
