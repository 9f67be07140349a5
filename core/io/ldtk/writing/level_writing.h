#pragma once

#include "core/io/ldtk/writing/writing.h"

namespace tilestride::ldtk {

/// Without its layers, which are null.
Json levelJson(const Level& level, const Writing& writing);

/// The project's table of contents: where the instances of some entities are.
Json contentsJson(const Writing& writing);

} // namespace tilestride::ldtk
