#pragma once

#include "core/base/id.h"

namespace tilestride {

using ClipId = Id<struct Clip>;
using EntityId = Id<struct Entity>;
using GroupId = Id<struct EntityGroup>;
using LayerId = Id<struct Layer>;
using LevelId = Id<struct Level>;
using PrefabId = Id<struct Prefab>;
using SheetId = Id<struct Tilesheet>;
using TerrainSetId = Id<struct TerrainSet>;

} // namespace tilestride
