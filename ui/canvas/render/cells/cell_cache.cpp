#include "ui/canvas/render/cells/cell_cache.h"

#include "ui/kit/context/conversions.h"

#include <QPainter>

#include <algorithm>

namespace tilestride::ui {
namespace {

constexpr int blockSide = 128;

Rect blocksOver(const Rect& pixels) {
    const auto block = [](int pixel) { return floorDiv(pixel, blockSide); };
    return pixels.empty() ? Rect{}
                          : Rect::spanning({block(pixels.x), block(pixels.y)},
                                           {block(pixels.right() - 1), block(pixels.bottom() - 1)});
}

Point cornerOfBlock(Point index) {
    return {index.x * blockSide, index.y * blockSide};
}

/// Drops an empty image, and marks an opaque one, which is then copied rather than blended.
QImage simplified(QImage image) {
    constexpr std::size_t count = std::size_t{blockSide} * blockSide;
    QRgb inAll = ~QRgb{0};
    QRgb inAny = 0;
    for (const QRgb pixel :
         std::span<const QRgb, count>(reinterpret_cast<const QRgb*>(image.constBits()), count)) {
        inAll &= pixel;
        inAny |= pixel;
    }
    if (qAlpha(inAll) == 255) {
        image.reinterpretAsFormat(QImage::Format_RGB32);
    }
    return inAny == 0 ? QImage() : std::move(image);
}

} // namespace

bool CellCache::paint(QPainter& painter, std::span<const DrawItem> layers, const RectF& area,
                      const TilePainting& painting) {
    const Project& project = painting.project;
    if (!m_sheets.sharesWith(project.sheets) || !m_clips.sharesWith(project.clips)) {
        clear();
        m_sheets = project.sheets;
        m_clips = project.clips;
    }
    // Rounded, or the noise of arithmetic would make each step of a pan look like a new scale.
    const auto rounded = [](double shift) { return std::round(shift * 64) / 64; };
    const QTransform view = painter.deviceTransform();
    const Vec2 shift{rounded(view.dx()), rounded(view.dy())};
    const Vec2 whole{std::floor(shift.x), std::floor(shift.y)};
    const PixelScale scale{{view.m11(), view.m22()}, shift - whole};

    Stack& stack = stackFor(layers, scale);
    const Rect wanted = blocksOver(scale.pixelsOver(area));
    stack.update(layers, painting, wanted);

    painter.save();
    painter.setWorldTransform({});
    painter.setWorldTransform(painter.deviceTransform().inverted());
    qsizetype held = bytes();
    bool animated = false;
    Region(wanted).forEachCell([&](Point index) {
        const auto known = stack.blocks.find(index);
        const Block block = known != stack.blocks.end() ? known->second : stack.draw(index);
        if (known == stack.blocks.end() && held + block.image.sizeInBytes() <= m_byteCap) {
            held += block.image.sizeInBytes();
            stack.blocks.emplace(index, block);
        }
        painter.drawImage(toQt(whole + toVec2(cornerOfBlock(index))), block.image);
        animated = animated || block.animated;
    });
    painter.restore();
    return animated;
}

void CellCache::endFrame() {
    std::erase_if(m_stacks, [](const Stack& stack) { return !stack.painted; });
    for (Stack& stack : m_stacks) {
        stack.painted = false;
    }
}

void CellCache::clear() {
    m_stacks.clear();
    m_sheets = {};
    m_clips = {};
}

qsizetype CellCache::bytes() const {
    qsizetype sum = 0;
    for (const Stack& stack : m_stacks) {
        for (const auto& [index, block] : stack.blocks) {
            sum += block.image.sizeInBytes();
        }
    }
    return sum;
}

CellCache::Stack& CellCache::stackFor(std::span<const DrawItem> layers, const PixelScale& scale) {
    std::erase_if(m_stacks, [&](const Stack& stack) { return stack.scale.factor != scale.factor; });
    auto stack = std::ranges::find_if(m_stacks, [&](const Stack& each) {
        return !each.painted && each.scale == scale &&
               std::ranges::equal(each.layers, layers, &LayerRaster::isFor);
    });
    if (stack == m_stacks.end()) {
        stack = m_stacks.insert(stack, {.scale = scale});
        for (const DrawItem& layer : layers) {
            stack->layers.emplace_back(layer, scale);
        }
    }
    stack->painted = true;
    return *stack;
}

void CellCache::Stack::update(std::span<const DrawItem> items, const TilePainting& painting,
                              const Rect& wanted) {
    const Rect kept = wanted.grown(1);
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        const LayerRaster::Changes changes = layers[layer].update(items[layer], painting);
        std::erase_if(blocks, [&](const auto& entry) {
            return changes.everything || !kept.contains(entry.first) ||
                   (changes.animation && entry.second.animated);
        });
        for (const Rect& pixels : changes.pixels) {
            const Rect stale = blocksOver(pixels).intersected(kept);
            for (int y = stale.y; y < stale.bottom(); ++y) {
                blocks.erase(blocks.lower_bound({stale.x, y}),
                             blocks.lower_bound({stale.right(), y}));
            }
        }
    }
}

CellCache::Block CellCache::Stack::draw(Point index) {
    const Rect pixels = Rect::at(cornerOfBlock(index), {blockSide, blockSide});
    const auto reaches = [&](const LayerRaster& layer) {
        return layer.pixels().intersects(pixels);
    };
    if (std::ranges::none_of(layers, reaches)) {
        return {};
    }
    QImage image(toQt(pixels.size()), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    bool animated = false;
    for (LayerRaster& layer : layers) {
        animated = layer.draw(image, pixels.origin()) || animated;
    }
    return {simplified(std::move(image)), animated};
}

} // namespace tilestride::ui
