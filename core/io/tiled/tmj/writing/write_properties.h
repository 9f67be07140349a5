#pragma once

#include "core/io/tiled/tmj/writing/json_record.h"

namespace tilestride::tiled::tmj {

/// Adds nothing if there are none. Paths are written relative to `folder`.
void addProperties(JsonRecord& owner, const Properties& properties,
                   const std::filesystem::path& folder);

} // namespace tilestride::tiled::tmj
