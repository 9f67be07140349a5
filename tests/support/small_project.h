#pragma once

#include "core/model/project.h"

namespace tilestride::test {

inline constexpr SheetId smallSheet{0x5000};

/// A new project with a 40 x 20 level of 16 px cells, and `smallSheet`: an atlas of 8 x 8 tiles.
Project smallProject(const std::filesystem::path& atlas = "/art/atlas.png");

inline Cell smallTile(int column, int row = 0) {
    return {{smallSheet, {column, row}}};
}

inline Layer layerOf(const std::vector<Entity>& entities) {
    ObjectLayer objects;
    for (const Entity& entity : entities) {
        objects.entities.add(entity);
    }
    return makeLayer(LayerId{0x5001}, "Objects", std::move(objects));
}

} // namespace tilestride::test
