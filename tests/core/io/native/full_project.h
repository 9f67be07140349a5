#pragma once

#include "core/model/project.h"

namespace tilestride::test {

inline constexpr SheetId fullAtlas{0xa001};
inline constexpr SheetId fullCollection{0xa002};

/// Sets every member of the model somewhere. Its images are below `folder`.
Project fullProject(const std::filesystem::path& folder);
/// The part of it that tests/fixtures/format1 holds.
Project formatOneProject(const std::filesystem::path& folder);

} // namespace tilestride::test
