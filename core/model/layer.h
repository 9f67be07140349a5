#pragma once

#include "core/model/entity.h"
#include "core/model/tile_grid.h"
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

    friend bool operator==(const LayerInfo&, const LayerInfo&) = default;
};

using LayerContent = std::variant<TileLayer, ValueLayer, ObjectLayer, ImageLayer, GroupLayer>;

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

Layer makeLayer(LayerId id, std::string name, LayerContent content);

} // namespace tilestride
