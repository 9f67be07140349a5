#include "ui/canvas/render/cells/layer_raster.h"

#include "core/scene/changed_cells.h"
#include "ui/canvas/render/tile_painter.h"
#include "ui/kit/context/conversions.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

const Grid& gridOf(const DrawItem& item) {
    const auto* tiles = std::get_if<TilesItem>(&item.content);
    return tiles ? tiles->grid : std::get<ValuesItem>(item.content).grid;
}

Rect chunkBounds(const CellGrid& words) {
    Rect all;
    for (const CellGrid::Chunk& chunk : words.chunks()) {
        all = all.united(chunk.cells());
    }
    return all;
}

} // namespace

LayerRaster::LayerRaster(const DrawItem& item, const PixelScale& scale)
    : m_layer(item.layer),
      m_holdsTiles(std::holds_alternative<TilesItem>(item.content)),
      m_grid(gridOf(item)),
      m_opacity(item.opacity),
      m_tint(item.tint),
      m_scale(scale),
      m_sprites(m_grid, scale, item.opacity) {}

bool LayerRaster::isFor(const DrawItem& item) const {
    return item.layer == m_layer &&
           std::holds_alternative<TilesItem>(item.content) == m_holdsTiles &&
           gridOf(item) == m_grid && item.opacity == m_opacity && item.tint == m_tint;
}

LayerRaster::Changes LayerRaster::update(const DrawItem& item, const TilePainting& painting) {
    Changes changes;
    const double overhangBefore = m_sprites.looks().overhang();
    std::vector<Rect> edited;
    if (const auto* tiles = std::get_if<TilesItem>(&item.content)) {
        if (m_sprites.looks().anyAnimated() || tiles->tiles->palette() != m_tiles.palette()) {
            const Time time = isStill() ? Time{} : painting.time;
            changes.animation =
                m_sprites.setLooks({*tiles, {painting.project, painting.images, time, m_tint}});
        }
        edited = changedCells(m_tiles, *tiles->tiles);
        m_tiles = *tiles->tiles;
    } else {
        const ValueLayer& values = *std::get<ValuesItem>(item.content).layer;
        changes.everything = values.meanings != m_values.meanings;
        edited = changedCells(m_values.values, values.values);
        m_values = values;
    }
    const double overhang = m_sprites.looks().overhang();
    const Method method = bestMethod();
    // A frame of another size may reach into pixels that held no animated tile before.
    changes.everything = changes.everything || method != m_method ||
                         (changes.animation && overhang != overhangBefore);
    m_method = method;
    for (const Rect& cells : edited) {
        changes.pixels.push_back(pixelsOf(cells, std::max(overhang, overhangBefore)));
    }
    if (!edited.empty()) {
        m_cells = chunkBounds(words());
    }
    m_pixels = m_cells.empty() ? Rect{} : pixelsOf(m_cells, overhang);
    return changes;
}

bool LayerRaster::draw(QImage& image, Point origin) {
    const PixelBlock block(image, origin);
    const Rect part = block.bounds().intersected(m_pixels);
    if (part.empty()) {
        return false;
    }
    if (m_method == Method::Paint) {
        return paint(image, origin);
    }
    if (m_method == Method::Stretch) {
        return m_sprites.stretch(words(), image, origin, part);
    }
    if (m_holdsTiles) {
        return m_method == Method::Compose ? m_sprites.compose(words(), block, part)
                                           : m_sprites.sample(words(), block, part) && !isStill();
    }
    const auto opacity = static_cast<unsigned>(qRound(std::clamp(m_opacity, 0.0, 1.0) * 255));
    std::uint32_t value = 0;
    QRgb color = 0;
    sampleCells(words(), m_grid, m_scale, block, part, [&](QRgb& pixel, std::uint32_t word) {
        if (std::exchange(value, word) != word) {
            color = faded(qPremultiply(colorOfValue(m_values, word).rgba()), opacity);
        }
        blendOnto(pixel, color);
    });
    return false;
}

double LayerRaster::cellPixels() const {
    return cellArea(m_grid) * m_scale.factor.x * m_scale.factor.y;
}

bool LayerRaster::isStill() const {
    constexpr double leastPixels = 4;
    return m_scale.factor.x < 1 && cellPixels() < leastPixels;
}

LayerRaster::Method LayerRaster::bestMethod() const {
    // Larger cells are few enough for QPainter, and their sprites would take much memory.
    constexpr double mostComposedPixels = 32 * 32;
    constexpr double mostSampledPixels = 16;
    constexpr double mostSampledOverhang = 6;
    const bool orthogonal = m_grid.lattice.isOrthogonal();
    const double overhang = m_sprites.looks().overhang() * m_scale.factor.x;
    if (isStill() || (orthogonal && !m_holdsTiles)) {
        return Method::Sample;
    }
    if (orthogonal && overhang <= 0) {
        return cellPixels() <= mostComposedPixels ? Method::Compose : Method::Stretch;
    }
    const bool small = m_scale.factor.x < 1 && cellPixels() <= mostSampledPixels;
    return small && overhang <= mostSampledOverhang ? Method::Sample : Method::Paint;
}

Rect LayerRaster::pixelsOf(const Rect& cells, double overhang) const {
    // A placeholder's outline may stray by a pixel.
    return m_scale.pixelsOver(m_grid.boundsOf(cells).grown(overhang)).grown(1);
}

bool LayerRaster::paint(QImage& image, Point origin) {
    QPainter painter(&image);
    painter.setOpacity(m_opacity);
    painter.translate(toQt(m_scale.phase - toVec2(origin)));
    painter.scale(m_scale.factor.x, m_scale.factor.y);
    const RectF area = m_scale.toLevel(Rect::at(origin, fromQt(image.size())).grown(1));
    if (m_holdsTiles) {
        return paintTiles(painter, {&m_tiles, m_grid}, area, m_sprites.looks());
    }
    paintValues(painter, {&m_values, m_grid}, area);
    return false;
}

} // namespace tilestride::ui
