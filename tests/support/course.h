#pragma once

#include "core/model/project.h"

namespace tilestride::test {

/// Adds an instance of `prefab` to the first level's top object layer, making one if need be.
Entity& placeEntity(Project& project, PrefabId prefab, const RectF& box);

/// `smallProject` with 40 px cells, 1600 x 800: a floor whose top is at y = 400 from x = 0 to 1200,
/// and a spawn of 40 x 70 that stands on it at (100, 330).
Project flatCourse();

} // namespace tilestride::test
