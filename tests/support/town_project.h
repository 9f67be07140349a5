#pragma once

#include "tests/support/small_project.h"

namespace tilestride::test {

/// `smallProject` with the levels town, house and cave side by side. Each has the layer Doors:
///
///     town    "front" (door, target=house, hp=3), "Ärger" (npc, hp=10), "hole" (door,
///     target=cave.tmx) house   "back" (door, target=town) cave    "gone" (door, target=void)
Project townProject();
/// The first object of that name in any level. It must be there.
const Entity& objectNamed(const Project& project, std::string_view name);

} // namespace tilestride::test
