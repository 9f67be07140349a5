#pragma once

#include "core/base/result.h"

#include <string_view>

namespace tilestride {

/// Spells out counts and nested parentheses: "2(3l)u" is "llllllu". Fails, before it spends the
/// memory, if that takes more than `most` characters.
Result<std::string> expandRuns(std::string_view text, std::size_t most);

} // namespace tilestride
