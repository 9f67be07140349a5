#pragma once

#include "core/base/collection.h"
#include "core/model/collision.h"
#include "core/model/grid.h"
#include "core/model/terrain.h"

namespace tilestride {

/// How the frames of a sprite file make up its picture. By default all lie side by side.
struct FrameArrangement {
    /// As Tiled shows a sprite.
    bool firstOnly = false;
    /// Of a square of frames, as LDtk shows a sprite; 0 for none.
    int squareSide = 0;
    /// The frame in each place, or -1 for none. Those that are not listed follow in their order.
    std::vector<int> order;

    friend auto operator<=>(const FrameArrangement&, const FrameArrangement&) = default;
};

struct ImageRef {
    std::filesystem::path path;
    /// As last seen, so that tiles keep their places while the file is missing.
    Size size;
    /// Pixels of this colour are drawn as transparent.
    std::optional<Color> colorKey;
    /// Of a sprite file only.
    FrameArrangement frames;

    friend bool operator==(const ImageRef&, const ImageRef&) = default;
};

/// How an atlas is cut into tiles.
struct Slicing {
    Size tileSize{16, 16};
    int margin = 0;
    int spacing = 0;

    /// The whole columns and rows that fit.
    Size gridIn(Size image) const;
    /// The pixels that a block of tiles covers.
    Rect pixelsOf(const Rect& tiles) const;
    /// The spacing after a tile counts as part of it.
    TileKey tileAt(Point pixel) const;

    friend bool operator==(const Slicing&, const Slicing&) = default;
};

struct TileData {
    std::vector<CollisionShape> collision;
    /// Played wherever the tile is painted.
    ClipId clip;
    /// Relative probability in random painting and among terrain variants.
    double weight = 1;
    std::string className;
    Properties properties;
    /// In a collection only: the tile's own image, and the part shown (empty for all of it).
    ImageRef image;
    Rect imagePart;
    Foreign foreign;

    friend bool operator==(const TileData&, const TileData&) = default;
};

/// Part of an image. It points into the project that it came from.
struct Picture {
    const ImageRef* image = nullptr;
    Rect source;

    explicit operator bool() const { return image != nullptr; }
};

enum class SheetKind { Atlas, Collection };

/// How a tile is drawn in a cell of another size. `Contain` keeps its proportions.
enum class TileFit { Natural, Stretch, Contain };

struct Tilesheet {
    SheetId id;
    std::string name;
    SheetKind kind = SheetKind::Atlas;
    /// Of an atlas only.
    ImageRef image;
    Slicing slicing;
    Point drawOffset;
    /// An atlas lists only tiles with non-default data; a collection lists all.
    std::map<TileKey, TileData> tiles;
    Collection<TerrainSet> terrainSets;
    Properties properties;
    Foreign foreign;
    TileFit fit = TileFit::Natural;

    /// Columns and rows of an atlas.
    Size gridSize() const { return slicing.gridIn(image.size); }
    bool hasTile(TileKey key) const;
    /// Every tile, in the order of their numbers.
    std::vector<TileKey> keys() const;
    /// Tiles are numbered row by row from 0. Numbers change when an atlas gains columns.
    int numberOf(TileKey key) const;
    TileKey keyOf(int number) const;

    /// Defaults, for a tile that is not listed.
    const TileData& tile(TileKey key) const;
    /// Lets `change` edit a tile's data. An atlas drops the entry if it ends up all defaults.
    template <class Change>
    void editTile(TileKey key, const Change& change) {
        change(tiles[key]);
        if (kind == SheetKind::Atlas && tiles[key] == TileData{}) {
            tiles.erase(key);
        }
    }
    /// Nothing, for a tile that a collection lacks.
    Picture pictureOf(TileKey key) const;

    friend bool operator==(const Tilesheet&, const Tilesheet&) = default;
};

/// Maps a tile's own pixels (and collision shapes) into the level. It stands on the bottom-left
/// corner of its cell, so a large tile reaches up and to the right.
Transform tilePlacement(const RectF& cell, Size picture, Point drawOffset, Flips flips,
                        TileFit fit = TileFit::Natural,
                        Orientation orientation = Orientation::Orthogonal);

} // namespace tilestride
