#pragma once

#include "core/io/ldtk/writing/writing.h"

namespace tilestride::ldtk {

/// The project's `defs`. `earlier` is what the files hold, or the writing's own project.
Json definitionsJson(const Writing& writing, const Project& earlier);

/// Those of an entity's definition.
Json tagsOf(const Prefab& prefab);

} // namespace tilestride::ldtk
