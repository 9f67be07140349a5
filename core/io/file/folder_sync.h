#pragma once

#include "core/base/result.h"

#include <set>

namespace tilestride {

/// Makes the names that were added to or removed from these folders last through a power cut.
/// Where a file system has no way to do that, it is no failure.
Result<> syncFolders(const std::set<std::filesystem::path>& folders);

} // namespace tilestride
