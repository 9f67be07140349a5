#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/model/project.h"

namespace tilestride::tiled {

/// Turns properties in Tiled's terms into the model's: enums get their names, and the members of a
/// class, which JSON gives no types, get those of its definition.
struct PropertyImport {
    const ProjectInfo& types;
    /// Of the file that held the properties.
    std::filesystem::path folder;
    /// From the number of a Tiled object.
    std::function<EntityId(EntityId)> resolve = std::identity();

    Properties operator()(const Properties& properties) const;
};

/// Those of a part of a tileset, with its class's for that `use`; `foreign` gets the notes. A
/// tileset belongs to no map, so its references stay numbers.
Properties importTilesetProperties(const Part& part, std::string_view use, const ProjectInfo& types,
                                   Foreign& foreign);

} // namespace tilestride::tiled
