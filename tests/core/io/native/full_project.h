#pragma once

#include "core/model/project.h"

namespace tilestride::test {

inline constexpr SheetId fullAtlas{0xa001};
inline constexpr SheetId fullCollection{0xa002};

/// Sets nearly every member of the model somewhere. Its images are below `folder`.
Project fullProject(const std::filesystem::path& folder);
/// What tests/fixtures/format1 holds: the same, with a skin, a puzzle level and a replay's track.
Project formatOneProject(const std::filesystem::path& folder);

} // namespace tilestride::test
