#include "core/play/box_index.h"

#include "core/base/parallel_shares.h"

namespace tilestride {
namespace {

constexpr Fixed boxesPerBucket = 4;
constexpr Fixed mostBucketsPerBox = 64;
constexpr std::size_t bucketsInShare = 512;

/// Of the longer sides.
Fixed medianSide(std::span<const Box> boxes) {
    std::vector<Fixed> sides(boxes.size());
    std::ranges::transform(boxes, sides.begin(),
                           [](const Box& box) { return std::max(box.size().x, box.size().y); });
    const auto middle = sides.begin() + std::ssize(sides) / 2;
    std::ranges::nth_element(sides, middle);
    return *middle;
}

} // namespace

BoxIndex::BoxIndex(std::span<const Box> boxes) {
    if (boxes.empty()) {
        return;
    }
    m_bounds = boxes.front();
    for (const Box& box : boxes) {
        m_bounds = m_bounds.united(box);
    }
    const Fixed mostBuckets = std::ssize(boxes) / boxesPerBucket + 1;
    const FixedVec size = m_bounds.size();
    // Buckets smaller than the boxes would each hold a copy of them all.
    const Fixed leastSide = medianSide(boxes);
    while ((leastSide >> m_shift) > 0 ||
           (size.x >> m_shift) + 1 > mostBuckets / ((size.y >> m_shift) + 1)) {
        ++m_shift;
    }
    m_columns = (size.x >> m_shift) + 1;
    m_buckets.resize(slotOf(0, (size.y >> m_shift) + 1));

    const auto forEachSlot = [this](const Box& box, const auto& visit) {
        const Box buckets = bucketsOf(box);
        if ((buckets.size().x + 1) * (buckets.size().y + 1) > mostBucketsPerBox) {
            return false;
        }
        for (Fixed row = buckets.top; row <= buckets.bottom; ++row) {
            for (Fixed column = buckets.left; column <= buckets.right; ++column) {
                visit(slotOf(column, row));
            }
        }
        return true;
    };
    std::vector<std::size_t> counts(m_buckets.size());
    for (const Box& box : boxes) {
        forEachSlot(box, [&](std::size_t slot) { ++counts[slot]; });
    }
    for (std::size_t slot = 0; slot < counts.size(); ++slot) {
        m_buckets[slot].reserve(counts[slot]);
    }
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const Node node{boxes[index], index, {}};
        if (!forEachSlot(node.box, [&](std::size_t slot) { m_buckets[slot].push_back(node); })) {
            m_large.push_back(node);
        }
    }
    parallelForInShares(m_buckets.size(), bucketsInShare,
                        [this](std::size_t slot) { arrange(m_buckets[slot]); });
    arrange(m_large);
}

void BoxIndex::arrange(std::span<Node> nodes) {
    if (nodes.empty()) {
        return;
    }
    Box bounds = nodes.front().box;
    for (const Node& node : nodes) {
        bounds = bounds.united(node.box);
    }
    const bool wide = bounds.size().x >= bounds.size().y;
    const std::size_t middle = nodes.size() / 2;
    // No two are equal, as their order would then depend on the standard library.
    std::ranges::nth_element(
        nodes, nodes.begin() + std::ssize(nodes) / 2, {}, [wide](const Node& node) {
            const Box& box = node.box;
            return std::pair(wide ? box.left + box.right : box.top + box.bottom, node.index);
        });
    nodes[middle].bounds = bounds;
    arrange(nodes.first(middle));
    arrange(nodes.subspan(middle + 1));
}

} // namespace tilestride
