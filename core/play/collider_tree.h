#pragma once

#include "core/play/collider.h"

#include <span>
#include <vector>

namespace tilestride {

/// Finds colliders by place. A tree rather than buckets, because a block may be of any size.
class ColliderTree {
public:
    ColliderTree() = default;
    explicit ColliderTree(const std::vector<Collider>& colliders);

    /// Calls `visit(collider)` for each that overlaps `area`, in the same order on every machine.
    template <class Visitor>
    void forEachIn(const Box& area, const Visitor& visit) const {
        search(m_nodes, area, visit);
    }

private:
    /// The middle node of a range is the parent of the halves on either side of it.
    struct Node {
        Collider collider;
        /// Of the whole range.
        Box bounds;
    };

    static void arrange(std::span<Node> nodes);

    template <class Visitor>
    static void search(std::span<const Node> nodes, const Box& area, const Visitor& visit) {
        const std::size_t middle = nodes.size() / 2;
        if (nodes.empty() || !nodes[middle].bounds.overlaps(area)) {
            return;
        }
        if (nodes[middle].collider.box.overlaps(area)) {
            visit(nodes[middle].collider);
        }
        search(nodes.first(middle), area, visit);
        search(nodes.subspan(middle + 1), area, visit);
    }

    std::vector<Node> m_nodes;
};

} // namespace tilestride
