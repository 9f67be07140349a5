#pragma once

#include "core/model/tile_grid.h"

namespace tilestride::ldtk {

/// Deals tiles that lie anywhere, and over each other, into grids. Each goes into the lowest grid
/// that has its offset and opacity and that draws it over every earlier tile which it overlaps.
class TileStack {
public:
    struct Plane {
        Point offset;
        double opacity = 1;
        TileGrid tiles;
    };

    /// `cells` is the size of the layer. No tile is larger than `tileSize`. None is empty.
    TileStack(Size cells, Size cellSize, Size tileSize);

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

    Size m_cells;
    Size m_cellSize;
    Size m_tileSize;
    std::vector<Plane> m_planes;
    /// Rising indices into `m_planes`, by offset and opacity.
    std::map<std::pair<Point, double>, std::vector<std::size_t>> m_alike;
    /// By the tile-sized square that holds their top-left corner.
    std::map<Point, std::vector<Placed>> m_buckets;
};

} // namespace tilestride::ldtk
