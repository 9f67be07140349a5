#pragma once

#include "core/io/ldtk/entities.h"

namespace tilestride::ldtk {

/// Reads the layers of levels, by the project's definitions of them.
class Layers {
public:
    Layers(const JsonCursor& definitions, Reading& reading, Tilesets& tilesets);

    /// One layer, or a group if it takes several to show it. The level must have its cell size;
    /// `pixels` is its size as LDtk has it.
    Layer read(const JsonCursor& instance, const LevelInfo& level, Size pixels);

private:
    struct Definition {
        std::map<std::uint32_t, ValueMeaning> meanings;
        Vec2 parallax{1, 1};
        /// The point of a tile that lies on the same point of its cell.
        Vec2 tilePivot;
        Uid tileset = -1;
    };

    void define(const JsonCursor& stored);
    /// Bottom to top, and not yet named. `inSight` is the level, in the layer's pixels.
    std::vector<Layer> readTiles(const JsonCursor& instance, const Definition& definition,
                                 Uid tileset, const Rect& inSight);
    std::vector<Layer> readParts(const JsonCursor& instance, const Definition& definition,
                                 const Rect& inSight);

    Reading& m_reading;
    Tilesets& m_tilesets;
    Entities m_entities;
    std::map<Uid, Definition> m_definitions;
};

/// Of a layer of a level.
Size cellSizeOf(const JsonCursor& instance);
Size cellCountOf(const JsonCursor& instance);

} // namespace tilestride::ldtk
