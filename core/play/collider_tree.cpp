#include "core/play/collider_tree.h"

namespace tilestride {

ColliderTree::ColliderTree(const std::vector<Collider>& colliders) {
    m_nodes.reserve(colliders.size());
    for (const Collider& collider : colliders) {
        m_nodes.push_back({collider, {}});
    }
    arrange(m_nodes);
}

void ColliderTree::arrange(std::span<Node> nodes) {
    if (nodes.empty()) {
        return;
    }
    Box bounds = nodes.front().collider.box;
    for (const Node& node : nodes) {
        bounds = bounds.united(node.collider.box);
    }
    const bool wide = bounds.size().x >= bounds.size().y;
    // Stable, as the order of equals would otherwise depend on the standard library.
    std::ranges::stable_sort(nodes, {}, [wide](const Node& node) {
        const Box& box = node.collider.box;
        return wide ? box.left + box.right : box.top + box.bottom;
    });
    const std::size_t middle = nodes.size() / 2;
    nodes[middle].bounds = bounds;
    arrange(nodes.first(middle));
    arrange(nodes.subspan(middle + 1));
}

} // namespace tilestride
