#pragma once

#include "core/io/storage/storage.h"

#include <filesystem>

namespace tilestride {

/// Completes an edit as the project's files need it, with all that follows from that.
void conformEdit(const Storage& storage, const std::filesystem::path& file, const Project& before,
                 Project& draft);

} // namespace tilestride
