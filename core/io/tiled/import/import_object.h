#pragma once

#include "core/io/tiled/import/import_context.h"

namespace tilestride::tiled {

/// Turns the objects of one map into entities, and the templates they use into prefabs.
class ObjectImporter {
public:
    /// The map's tilesets must have been imported.
    ObjectImporter(const Map& map, ImportContext& context)
        : m_map(&map), m_context(&context), m_grid{map.tileSize, {}, map.lattice} {}

    Entity import(const Object& object);

private:
    struct Original {
        PrefabId prefab;
        Cell cell;
        /// With those that stand for components.
        Properties properties;
    };

    /// Null for an object without a template, or whose template is missing.
    const Original* originalOf(const Object& object);
    Original importTemplate(const std::filesystem::path& file, const Template& source);
    /// Takes the properties that stand for components out of `properties`.
    Components componentsFrom(const Object& object, const Cell& cell, Properties& properties);

    const Map* m_map;
    ImportContext* m_context;
    Grid m_grid;
    std::map<std::filesystem::path, Original> m_originals;
};

} // namespace tilestride::tiled
