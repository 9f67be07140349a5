#pragma once

#include "core/model/project.h"

namespace tilestride {

/// A level with one empty tile layer.
Level makeLevel(IdSource& ids, std::string name, Size size, Size cellSize);

/// One level to start from, and what its mode needs. Without a mode, it is for painting maps.
Project makeProject(IdSource& ids, std::string name, Size levelSize, Size cellSize,
                    std::optional<LevelMode> mode = LevelMode::Platformer);

} // namespace tilestride
