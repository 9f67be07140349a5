#pragma once

#include "core/model/project.h"

namespace tilestride {

/// A level with one empty tile layer.
Level makeLevel(IdSource& ids, std::string name, Size size, Size cellSize);

/// One empty level and the built-in prefabs.
Project makeProject(IdSource& ids, std::string name, Size levelSize, Size cellSize);

} // namespace tilestride
