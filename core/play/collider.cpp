#include "core/play/collider.h"

namespace tilestride {
namespace {

/// The product of two lengths up to this does not overflow.
constexpr Fixed largestPolygon = 2'000'000 * fixedPerPixel;

/// The heights at which an edge enters and leaves an upright strip.
struct Crossing {
    Fixed left = 0;
    Fixed right = 0;
};

/// From the top down. No corner lies inside the strip.
std::vector<Crossing> crossingsOf(std::span<const FixedVec> corners, Fixed left, Fixed right) {
    std::vector<Crossing> crossings;
    FixedVec last = corners.back();
    for (const FixedVec corner : corners) {
        const FixedVec from = last.x < corner.x ? last : corner;
        const FixedVec to = last.x < corner.x ? corner : last;
        const auto heightAt = [&](Fixed x) {
            return from.y + floorDiv((to.y - from.y) * (x - from.x), to.x - from.x);
        };
        if (from.x <= left && right <= to.x) {
            crossings.push_back({heightAt(left), heightAt(right)});
        }
        last = corner;
    }
    std::ranges::stable_sort(crossings, {}, [](Crossing edge) { return edge.left + edge.right; });
    return crossings;
}

/// Also covers two edges that cross each other.
Collider colliderBetween(Crossing upper, Crossing lower, Fixed left, Fixed right) {
    const auto [topLeft, bottomLeft] = std::minmax(upper.left, lower.left);
    const auto [topRight, bottomRight] = std::minmax(upper.right, lower.right);
    const Box box{left, std::min(topLeft, topRight), right, std::max(bottomLeft, bottomRight)};
    return {.box = box,
            .top = {topLeft - box.top, topRight - box.top},
            .bottom = {box.bottom - bottomLeft, box.bottom - bottomRight}};
}

} // namespace

std::array<Vec2, 4> Collider::outline() const {
    return {toPixels(FixedVec{box.left, box.top + top.left}),
            toPixels(FixedVec{box.right, box.top + top.right}),
            toPixels(FixedVec{box.right, box.bottom - bottom.right}),
            toPixels(FixedVec{box.left, box.bottom - bottom.left})};
}

Box boundsOf(std::span<const Collider> colliders) {
    Box bounds = colliders.front().box;
    for (const Collider& collider : colliders) {
        bounds = bounds.united(collider.box);
    }
    return bounds;
}

std::vector<Collider> polygonColliders(std::span<const Vec2> points, const Transform& placement,
                                       Role role, EntityId entity) {
    if (points.empty()) {
        return {};
    }
    std::vector<FixedVec> corners;
    std::vector<Fixed> cuts;
    Box bounds = Box::at(toFixed(placement.map(points.front())), {});
    for (const Vec2 point : points) {
        corners.push_back(toFixed(placement.map(point)));
        cuts.push_back(corners.back().x);
        bounds = bounds.united(Box::at(corners.back(), {}));
    }
    if (bounds.empty() || std::max(bounds.size().x, bounds.size().y) > largestPolygon) {
        return {{bounds, role, entity}};
    }
    std::ranges::sort(cuts);
    cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());

    std::vector<Collider> pieces;
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const auto crossings = crossingsOf(corners, cuts[cut - 1], cuts[cut]);
        for (std::size_t lower = 1; lower < crossings.size(); lower += 2) {
            pieces.push_back(
                colliderBetween(crossings[lower - 1], crossings[lower], cuts[cut - 1], cuts[cut]));
            pieces.back().role = role;
            pieces.back().entity = entity;
        }
    }
    return pieces;
}

} // namespace tilestride
