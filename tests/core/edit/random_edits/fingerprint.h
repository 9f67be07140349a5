#pragma once

#include "core/model/project.h"

namespace tilestride::test {

/// A hash of every value in the project. It uses none of the model's comparisons, which skip what
/// two versions share, and so notices a write that reaches an old version.
std::uint64_t fingerprint(const Project& project);

} // namespace tilestride::test
