#include "core/edit/ops/project_ops.h"

#include "core/model/built_in_prefabs.h"

namespace tilestride {

Level makeLevel(IdSource& ids, std::string name, Size size, Size cellSize) {
    Level level;
    level.id = ids.next<LevelId>();
    level.name = std::move(name);
    level.size = size;
    level.cellSize = cellSize;
    level.layers.push_back(makeLayer(ids.next<LayerId>(), "Ground", TileLayer{}));
    return level;
}

Project makeProject(IdSource& ids, std::string name, Size levelSize, Size cellSize) {
    Project project;
    project.name = std::move(name);
    for (Prefab& prefab : builtInPrefabs(cellSize)) {
        project.prefabs.add(std::move(prefab));
    }
    project.levels.add(makeLevel(ids, "Level 1", levelSize, cellSize));
    return project;
}

} // namespace tilestride
