#pragma once

#include "core/model/components.h"
#include "core/model/layer.h"

/// A map in Tiled's own terms, whichever syntax it came in. Paths are absolute, and numbers are
/// within `limits`. In properties, an `EntityId` holds the number of a Tiled object.
namespace tilestride::tiled {

/// What every part of a map has.
struct Part {
    /// For messages.
    std::filesystem::path file;
    std::string place;

    std::string name;
    std::string className;
    Properties properties;
    /// Attributes that have no member here.
    Foreign foreign;
};

struct Text {
    std::string text;
    std::string font = "sans-serif";
    int pixelSize = 16;
    Color color;
    bool bold = false;
    bool italic = false;
    bool wrap = false;
    TextAlign alignX = TextAlign::Start;
    TextAlign alignY = TextAlign::Start;
};

struct Object : Part {
    /// 0 in old files.
    int id = 0;
    Vec2 position;
    Vec2 size;
    double rotation = 0;
    double opacity = 1;
    bool visible = true;
    ShapeKind shape = ShapeKind::Rectangle;
    Points points;
    /// Of a tile object.
    std::uint32_t gid = 0;
    std::optional<Text> text;
};

struct AnimationFrame {
    int tileId = 0;
    int milliseconds = 0;
};

struct Tile : Part {
    int id = 0;
    double probability = 1;
    ImageRef image;
    Rect imagePart;
    std::vector<Object> shapes;
    std::vector<AnimationFrame> animation;
};

struct Tileset : Part {
    std::uint32_t firstGid = 1;
    /// None in a collection of images.
    std::optional<ImageRef> image;
    Slicing slicing;
    Point tileOffset;
    /// The pivot of its tile objects.
    Vec2 objectAlignment{0, 1};
    std::vector<Tile> tiles;
};

struct MapLayer;

struct Cells {
    CellGrid gids;
};

struct ObjectGroup {
    std::vector<Object> objects;
    bool sortByY = true;
};

struct Group {
    std::vector<MapLayer> layers;
};

struct MapLayer : Part {
    LayerStyle style;
    std::variant<Cells, ObjectGroup, ImageLayer, Group> content;
};

struct Map : Part {
    Size size;
    Size tileSize;
    std::optional<Color> background;
    std::vector<Tileset> tilesets;
    std::vector<MapLayer> layers;
};

} // namespace tilestride::tiled
