#pragma once

#include "ui/canvas/render/cells/tile_sprites.h"

#include <vector>

namespace tilestride::ui {

/// Draws a tile or value layer at one scale, in the fastest way that suits it. It keeps the
/// version that it last saw, which tells it exactly what an edit changed.
class LayerRaster {
public:
    struct Changes {
        bool everything = false;
        /// An animated tile has gone on to another frame.
        bool animation = false;
        std::vector<Rect> pixels;
    };

    LayerRaster(const DrawItem& item, const PixelScale& scale);

    /// Whether `item` is the same layer in the same style, whatever its cells.
    bool isFor(const DrawItem& item) const;
    Changes update(const DrawItem& item, const TilePainting& painting);

    /// It draws nothing outside these.
    const Rect& pixels() const { return m_pixels; }
    /// Draws over `image`, which begins at `origin`. Returns whether that changes with time.
    bool draw(QImage& image, Point origin);

private:
    enum class Method { Sample, Compose, Stretch, Paint };

    const CellGrid& words() const { return m_holdsTiles ? m_tiles.words() : m_values.values; }
    /// How many of the picture's pixels a cell covers.
    double cellPixels() const;
    /// In cells this small, animation would only flicker.
    bool isStill() const;
    Method bestMethod() const;
    Rect pixelsOf(const Rect& cells, double overhang) const;
    bool paint(QImage& image, Point origin);

    LayerId m_layer;
    bool m_holdsTiles;
    Grid m_grid;
    double m_opacity;
    Color m_tint;
    PixelScale m_scale;

    TileGrid m_tiles;
    ValueLayer m_values;
    TileSprites m_sprites;
    Method m_method = Method::Paint;
    Rect m_cells;
    Rect m_pixels;
};

} // namespace tilestride::ui
