#pragma once

#include "core/io/ldtk/entities.h"

namespace tilestride::ldtk {

/// Reads the project's definitions of layers, and the layers of levels by them.
class Layers {
public:
    Layers(const JsonCursor& root, Reading& reading, Tilesets& tilesets);
    Layers(const Layers&) = delete;
    Layers& operator=(const Layers&) = delete;

    /// Bottom to top: an IntGrid layer with rules is a value layer and a rule layer. The level must
    /// have its sizes; `pixels` is its size as LDtk has it.
    std::vector<Layer> read(const JsonCursor& instance, const Level& level, Size pixels);
    /// Gives the project the definitions that its levels use.
    void finish();

private:
    struct Definition {
        JsonCursor stored;
        /// Of its values, its tiles or its entities.
        LayerId id;
        /// Of its rules, for each tileset that a level uses them with.
        std::map<Uid, LayerId> ruleIds;
    };

    /// Null if the project lacks it.
    Definition* definitionOf(Uid uid);
    /// A tile layer, or a group of them if tiles stack. `inSight` is the level, in its pixels.
    Layer readTiles(const JsonCursor& instance, const Layer& blank, Vec2 tilePivot, Uid tileset,
                    const Rect& inSight);
    Layer readRuleLayer(const JsonCursor& instance, Layer layer, const Level& level, Uid tileset);
    void define(const Layer& layer, const Definition& definition);

    /// Each cursor outlives those that are made from it.
    JsonCursor m_root;
    JsonCursor m_defs;
    std::optional<JsonCursor> m_list;
    Reading& m_reading;
    Tilesets& m_tilesets;
    Entities m_entities;
    /// Top to bottom.
    std::vector<Uid> m_order;
    std::map<Uid, Definition> m_definitions;
    std::map<LayerId, LayerDefinition> m_defined;
};

/// Of a layer of a level.
Size cellSizeOf(const JsonCursor& instance);
Size cellCountOf(const JsonCursor& instance);

} // namespace tilestride::ldtk
