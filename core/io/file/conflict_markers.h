#pragma once

#include "core/base/result.h"

#include <optional>
#include <string_view>

namespace tilestride {

inline constexpr const char* conflictMarkerCause =
    "this is a merge conflict marker; resolve the conflict first";

/// The first line that opens a merge conflict, as an error with no file. A valid file may hold such
/// a line as text, so this only explains why a file could not be read.
std::optional<Error> findMergeConflict(std::string_view text);

} // namespace tilestride
