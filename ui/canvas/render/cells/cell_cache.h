#pragma once

#include "ui/canvas/render/cells/layer_raster.h"

#include <map>
#include <span>
#include <vector>

class QPainter;

namespace tilestride::ui {

/// Keeps the cells that are in sight as blocks of device pixels, so that a frame draws only what
/// has been edited, has scrolled in or is animated. Neighbouring layers share their blocks.
class CellCache {
public:
    /// Blocks beyond `byteCap` are drawn anew in each frame. With 0, it suits a single picture.
    explicit CellCache(qsizetype byteCap) : m_byteCap(byteCap) {}

    /// `layers` are of tiles or values, back to front, and the painter is in the level's pixels.
    /// Returns whether what it drew changes with time.
    bool paint(QPainter& painter, std::span<const DrawItem> layers, const RectF& area,
               const TilePainting& painting);
    /// Forgets the layers that were not painted since the last call.
    void endFrame();
    /// It notices every edit by itself, but not that an image's file has changed.
    void clear();

    qsizetype bytes() const;

private:
    struct Block {
        /// Null where there is nothing to show.
        QImage image;
        bool animated = false;
    };

    struct Stack {
        PixelScale scale;
        std::vector<LayerRaster> layers;
        std::map<Point, Block> blocks;
        bool painted = false;

        void update(std::span<const DrawItem> items, const TilePainting& painting,
                    const Rect& wanted);
        Block draw(Point index);
    };

    Stack& stackFor(std::span<const DrawItem> layers, const PixelScale& scale);

    qsizetype m_byteCap;
    /// The versions that the layers' looks point into.
    Collection<Tilesheet> m_sheets;
    Collection<Clip> m_clips;
    std::vector<Stack> m_stacks;
};

} // namespace tilestride::ui
