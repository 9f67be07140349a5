#pragma once

#include "core/model/entity.h"
#include "core/model/placed_tiles.h"
#include "core/model/tile_grid.h"
#include "core/model/tile_rules.h"
#include "core/model/tilesheet.h"

namespace tilestride {

struct Layer;

struct TileLayer {
    TileGrid tiles;

    friend bool operator==(const TileLayer&, const TileLayer&) = default;
};

/// What one number means in a value layer.
struct ValueMeaning {
    std::string name;
    Color color;
    std::optional<CollisionKind> collision;
    /// Rules can ask for any value of a group.
    std::string group;

    friend bool operator==(const ValueMeaning&, const ValueMeaning&) = default;
};

/// A number for each cell, rather than a picture.
struct ValueLayer {
    CellGrid values;
    std::map<std::uint32_t, ValueMeaning> meanings;

    friend bool operator==(const ValueLayer&, const ValueLayer&) = default;
};

struct ObjectLayer {
    /// Back to front, among those of equal depth.
    Collection<Entity> entities;
    /// Among equal depths, draws lower entities in front, whatever their order.
    bool sortByY = false;
    /// In the editor, of the shapes that have no colour of their own or of their class.
    std::optional<Color> color;

    friend bool operator==(const ObjectLayer&, const ObjectLayer&) = default;
};

struct ImageLayer {
    ImageRef image;
    bool repeatX = false;
    bool repeatY = false;

    friend bool operator==(const ImageLayer&, const ImageLayer&) = default;
};

struct GroupLayer {
    /// Bottom to top.
    std::vector<Layer> layers;

    friend bool operator==(const GroupLayer& a, const GroupLayer& b);
};

/// Tiles that follow from a value layer, by the rules of the layer's definition.
struct RuleLayer {
    int seed = 0;
    /// The ids of the optional groups that run in this level.
    std::set<int> optionalGroups;
    /// Columns and rows at the level's far edges that count as outside it.
    Size trim;
    PlacedTiles placed;

    /// The same as plain layers, bottom to top, for whatever draws or plays them. They are never
    /// stored or edited: `core/rules` keeps them up to date.
    std::vector<Layer> planes;
    std::vector<std::pair<int, int>> planeKeys;

    friend bool operator==(const RuleLayer& a, const RuleLayer& b) {
        return a.seed == b.seed && a.optionalGroups == b.optionalGroups && a.trim == b.trim &&
               a.placed == b.placed;
    }
};

/// Through groups, offsets add; opacity, tint and parallax multiply; hiding and locking carry down.
struct LayerStyle {
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Color tint = Color::white();
    Vec2 offset;
    /// 1 scrolls with the level, 0 stays with the camera.
    Vec2 parallax{1, 1};

    LayerStyle within(const LayerStyle& group) const;
    friend bool operator==(const LayerStyle&, const LayerStyle&) = default;
};

/// All of a layer but its content.
struct LayerInfo {
    LayerId id;
    std::string name;
    LayerStyle style;
    /// Its own cell size, if it is not the level's.
    std::optional<Size> cellSize;
    /// Makes every cell that is not empty collide as a whole, whatever its tile says.
    std::optional<CollisionKind> collision;
    Properties properties;
    Foreign foreign;
    /// The project's `LayerDefinition` that it follows. None for a level's own layer.
    LayerId definition;

    friend bool operator==(const LayerInfo&, const LayerInfo&) = default;
};

using LayerContent =
    std::variant<TileLayer, ValueLayer, ObjectLayer, ImageLayer, GroupLayer, RuleLayer>;

struct Layer : LayerInfo {
    LayerContent content;

    template <class Content>
    const Content* as() const {
        return std::get_if<Content>(&content);
    }
    template <class Content>
    Content* as() {
        return std::get_if<Content>(&content);
    }

    friend bool operator==(const Layer&, const Layer&) = default;
};

/// A layer that all levels share: the empty one that a new level gets. Its name, cell size,
/// parallax, collision and the meanings of its values are the same in every level.
struct LayerDefinition : Layer {
    /// Of a rule layer.
    TileRules rules;

    friend bool operator==(const LayerDefinition&, const LayerDefinition&) = default;
};

/// Cuts it and all that it holds loose from the project's definitions. A rule layer becomes the
/// plain layer, or the group of them, that it shows.
void makeOwn(Layer& layer);

Layer makeLayer(LayerId id, std::string name, LayerContent content);

} // namespace tilestride
