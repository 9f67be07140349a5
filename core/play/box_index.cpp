#include "core/play/box_index.h"

#include "core/base/parallel_shares.h"

namespace tilestride {
namespace {

constexpr Fixed boxesPerBucket = 4;
constexpr Fixed mostBucketsPerBox = 64;
constexpr std::size_t bucketsInShare = 512;

/// `stable_sort` allocates, which for the few boxes of a bucket costs more than the sorting.
template <class T, class Key>
void sortStably(std::span<T> items, const Key& key) {
    constexpr std::size_t few = 32;
    if (items.size() > few) {
        std::ranges::stable_sort(items, {}, key);
        return;
    }
    for (auto next = items.begin(); next != items.end(); ++next) {
        const T item = *next;
        auto place = next;
        for (; place != items.begin() && key(item) < key(*(place - 1)); --place) {
            *place = *(place - 1);
        }
        *place = item;
    }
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
    while ((size.x >> m_shift) + 1 > mostBuckets / ((size.y >> m_shift) + 1)) {
        ++m_shift;
    }
    m_columns = (size.x >> m_shift) + 1;
    m_buckets.resize(slotOf(0, (size.y >> m_shift) + 1));

    // Room for the boxes that begin in a bucket, and for some that reach into it.
    std::vector<std::size_t> counts(m_buckets.size());
    for (const Box& box : boxes) {
        const Box buckets = bucketsOf(box);
        ++counts[slotOf(buckets.left, buckets.top)];
    }
    for (std::size_t slot = 0; slot < counts.size(); ++slot) {
        m_buckets[slot].reserve(counts[slot] + (counts[slot] + 3) / 4);
    }
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        add({boxes[index], index, {}});
    }
    parallelForInShares(m_buckets.size(), bucketsInShare,
                        [this](std::size_t slot) { arrange(m_buckets[slot]); });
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
    sortStably(nodes, [wide](const Node& node) {
        const Box& box = node.box;
        return wide ? box.left + box.right : box.top + box.bottom;
    });
    const std::size_t middle = nodes.size() / 2;
    nodes[middle].bounds = bounds;
    arrange(nodes.first(middle));
    arrange(nodes.subspan(middle + 1));
}

} // namespace tilestride
