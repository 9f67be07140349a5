#include "core/play/box_index.h"

namespace tilestride {
namespace {

constexpr Fixed boxesPerBucket = 4;
constexpr Fixed mostBucketsPerBox = 64;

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
    while ((size.x >> m_shift) + 1 > mostBuckets / ((size.y >> m_shift) + 1)) {
        ++m_shift;
    }
    m_columns = (size.x >> m_shift) + 1;
    m_buckets.resize(slotOf(0, (size.y >> m_shift) + 1));

    for (std::size_t index = 0; index < boxes.size(); ++index) {
        add({boxes[index], index, {}});
    }
    for (Tree& bucket : m_buckets) {
        arrange(bucket);
    }
    arrange(m_large);
}

void BoxIndex::add(const Node& node) {
    const Box buckets = bucketsOf(node.box);
    if ((buckets.size().x + 1) * (buckets.size().y + 1) > mostBucketsPerBox) {
        m_large.push_back(node);
        return;
    }
    for (Fixed row = buckets.top; row <= buckets.bottom; ++row) {
        for (Fixed column = buckets.left; column <= buckets.right; ++column) {
            m_buckets[slotOf(column, row)].push_back(node);
        }
    }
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
    // Stable, as the order of equals would otherwise depend on the standard library.
    std::ranges::stable_sort(nodes, {}, [wide](const Node& node) {
        const Box& box = node.box;
        return wide ? box.left + box.right : box.top + box.bottom;
    });
    const std::size_t middle = nodes.size() / 2;
    nodes[middle].bounds = bounds;
    arrange(nodes.first(middle));
    arrange(nodes.subspan(middle + 1));
}

} // namespace tilestride
