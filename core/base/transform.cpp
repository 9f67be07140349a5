#include "core/base/transform.h"

#include <array>
#include <numbers>

namespace tilestride {

Transform Transform::rotation(double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    Vec2 turned{std::cos(radians), std::sin(radians)};
    if (std::fmod(degrees, 90) == 0) {
        turned = {std::round(turned.x), std::round(turned.y)};
    }
    return {turned, {-turned.y, turned.x}, {}};
}

RectF Transform::mapBounds(const RectF& rect) const {
    return boundsOf(std::array{map(rect.origin()), map({rect.right(), rect.y}),
                               map({rect.x, rect.bottom()}), map({rect.right(), rect.bottom()})});
}

std::optional<Transform> Transform::inverted() const {
    const double determinant = xAxis.x * yAxis.y - xAxis.y * yAxis.x;
    if (determinant == 0) {
        return std::nullopt;
    }
    Transform inverse{
        Vec2{yAxis.y, -xAxis.y} / determinant, Vec2{-yAxis.x, xAxis.x} / determinant, {}};
    inverse.origin = -inverse.map(origin);
    return inverse;
}

RectF boundsOf(std::span<const Vec2> points) {
    if (points.empty()) {
        return {};
    }
    Vec2 least = points.front();
    Vec2 most = least;
    for (const Vec2 point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return RectF::spanning(least, most);
}

} // namespace tilestride
