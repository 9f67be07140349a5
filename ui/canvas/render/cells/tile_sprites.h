#pragma once

#include "ui/canvas/render/cells/cell_sampling.h"
#include "ui/canvas/render/tile_looks.h"

#include <optional>
#include <vector>

namespace tilestride::ui {

/// One layer's tiles as they look at one scale, each made when first needed, and the loops that
/// put them straight into memory.
class TileSprites {
public:
    TileSprites(const Grid& grid, const PixelScale& scale, double opacity)
        : m_grid(grid), m_scale(scale), m_opacity(opacity) {}

    TileLooks& looks() { return m_looks; }
    const TileLooks& looks() const { return m_looks; }
    /// Returns whether an animated tile has gone on to another frame.
    bool setLooks(TileLooks looks);

    /// For an orthogonal layer whose tiles keep within their cells. Returns whether any that it
    /// drew is animated.
    bool compose(const CellGrid& words, const PixelBlock& block, const Rect& part);
    /// The same for large cells, through QPainter. Each fills whole pixels, which leaves no seams.
    bool stretch(const CellGrid& words, QImage& image, Point origin, const Rect& part);
    /// For cells too small to show more than their average colour. Returns the same.
    bool sample(const CellGrid& words, const PixelBlock& block, const Rect& part);

private:
    struct Sprite {
        std::uint32_t word = 0;
        /// At an uneven scale, cells differ by a pixel.
        Size size;
        bool opaque = false;
        std::vector<QRgb> pixels;

        void blit(const PixelBlock& block, Point corner, const Rect& part) const;
    };

    /// Calls `visit(word, pixels)` for each tile in `part`. Returns whether any is animated.
    template <class Visitor>
    bool forEachBox(const CellGrid& words, const Rect& part, const Visitor& visit) const;
    const Sprite& spriteOf(std::uint32_t word, Size size);
    Sprite drawSprite(std::uint32_t word, Size size);
    QRgb averageColorOf(std::size_t slot);

    Grid m_grid;
    PixelScale m_scale;
    double m_opacity;
    TileLooks m_looks;
    /// Both by slot.
    std::vector<std::vector<Sprite>> m_sprites;
    std::vector<std::optional<QRgb>> m_colors;
};

/// Of one cell, in the level's pixels.
double cellArea(const Grid& grid);

} // namespace tilestride::ui
