#include "ui/canvas/render/tile_looks.h"

#include "ui/canvas/render/image_cache.h"

#include <algorithm>

namespace tilestride::ui {
namespace {

double overhangOf(const TileLook& look, const Grid& grid) {
    const Size picture = look.picture.source.size();
    const RectF cell = grid.boundsOf(Point{});
    const RectF drawn = look.placement(cell).mapBounds(RectF::at({}, toVec2(picture)));
    const RectF both = drawn.united(cell);
    const double longest = grid.lattice.orientation == Orientation::Hexagonal
                               ? both.size().length()
                               : std::max(both.width, both.height);
    return longest - std::min(cell.width, cell.height) + toVec2(look.drawOffset).length();
}

} // namespace

TileLooks::TileLooks(const TilesItem& item, const TilePainting& painting)
    : m_images(item.tiles->palette().size()), m_files(&painting.images), m_tint(painting.tint) {
    m_looks.reserve(m_images.size());
    for (const TileRef& tile : item.tiles->palette()) {
        m_looks.push_back(tileLook(painting.project, tile, painting.time));
        m_overhang = std::max(m_overhang, overhangOf(m_looks.back(), item.grid));
    }
}

const QImage& TileLooks::image(std::size_t slot) {
    std::optional<QImage>& image = m_images[slot];
    if (!image) {
        const Picture& picture = m_looks[slot].picture;
        image = picture ? m_files->image(*picture.image, m_tint) : QImage();
    }
    return *image;
}

bool TileLooks::anyAnimated() const {
    return std::ranges::any_of(m_looks, &TileLook::animated);
}

} // namespace tilestride::ui
