#pragma once

#include "core/model/project.h"

namespace tilestride::test {

/// One level of `side` x `side` cells of 16 px. Its layers, sky, terrain, decor and front, are
/// 100, 45, 8 and 2 per cent full of random tiles, in patches. Writes `atlas.png` into `folder`:
/// 15 x 15 tiles, of which the first 120 are opaque.
Project bigLevel(int side, const std::filesystem::path& folder);

} // namespace tilestride::test
