#pragma once

#include "core/model/tile_grid.h"

namespace tilestride {

/// In pixels from the top-left corner of a tile's cell.
struct TilePixels {
    Rect covered;
    /// Of the cell that it stands for: a large tile that is mirrored stands as if in another.
    Point corner;
};

/// `pivot` is the point of the tile that lies on the same point of its cell. Of a tile of size
/// `whole`, only `shown` may lie in its image.
TilePixels tilePixels(Size cellSize, Size whole, Size shown, Vec2 pivot, Flips flips);

/// Deals tiles that lie anywhere, and over each other, into grids. Each goes into the lowest grid
/// that has its offset and opacity and that draws it over every earlier tile which it overlaps.
class TileStack {
public:
    struct Plane {
        Point offset;
        double opacity = 1;
        TileGrid tiles;
    };

    /// `cells` are those of the layer. No tile is larger than `tileSize`. None is empty.
    TileStack(const Rect& cells, Size cellSize, Size tileSize);

    /// `pixels` is what the tile covers, and `corner` the top-left of the cell that it stands for.
    void add(const Cell& tile, Point corner, const Rect& pixels, double opacity);
    /// Bottom to top.
    std::vector<Plane> finish() { return std::move(m_planes); }

private:
    struct Placed {
        Rect pixels;
        Point cell;
        std::size_t plane = 0;
    };

    Point nearestCell(Point corner) const;
    Point bucketOf(Point pixel) const;
    std::size_t lowestPlaneFor(const Rect& pixels, Point cell) const;
    std::size_t planeFrom(std::size_t lowest, Point offset, double opacity);

    Rect m_cells;
    Size m_cellSize;
    Size m_tileSize;
    std::vector<Plane> m_planes;
    /// Rising indices into `m_planes`, by offset and opacity.
    std::map<std::pair<Point, double>, std::vector<std::size_t>> m_alike;
    /// By the tile-sized square that holds their top-left corner.
    std::map<Point, std::vector<Placed>> m_buckets;
};

} // namespace tilestride
