#pragma once

#include "core/base/result.h"

#include <optional>

namespace tilestride {

/// For a file that could not be opened: says what it is, if it is of a well-known kind that no
/// format reads.
std::optional<Error> refusalByKind(const std::filesystem::path& file);

} // namespace tilestride
