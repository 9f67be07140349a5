#include "core/io/sheet/sheet_layout.h"

#include "core/base/limits.h"

#include <stb/stb_rect_pack.h>

namespace tilestride {
namespace {

bool packInto(std::vector<stbrp_rect>& rectangles, Size room) {
    std::vector<stbrp_node> nodes(static_cast<std::size_t>(room.width));
    stbrp_context context{};
    stbrp_init_target(&context, room.width, room.height, nodes.data(), room.width);
    return stbrp_pack_rects(&context, rectangles.data(), static_cast<int>(rectangles.size())) != 0;
}

Arrangement paddedArrangement(const std::vector<stbrp_rect>& rectangles, int padding) {
    Arrangement packed;
    for (const stbrp_rect& cell : rectangles) {
        const Rect place{cell.x + padding, cell.y + padding, cell.w - padding, cell.h - padding};
        packed.places.push_back(place);
        packed.size = {std::max(packed.size.width, place.right() + padding),
                       std::max(packed.size.height, place.bottom() + padding)};
    }
    return packed;
}

} // namespace

std::optional<Arrangement> alignOnPivots(std::span<const PivotedSize> frames, int scale) {
    Arrangement canvas;
    Rect bounds;
    for (const auto& [size, pivot] : frames) {
        canvas.places.push_back(Rect::at({-floorToInt(pivot.x), -floorToInt(pivot.y)}, size));
        bounds = bounds.united(canvas.places.back());
    }
    if (std::max(bounds.width, bounds.height) > limits::imageSide / scale) {
        return std::nullopt;
    }
    canvas.size = {bounds.width * scale, bounds.height * scale};
    for (Rect& place : canvas.places) {
        place = {(place.x - bounds.x) * scale, (place.y - bounds.y) * scale, place.width * scale,
                 place.height * scale};
    }
    return canvas;
}

std::optional<Arrangement> packFrames(std::span<const Size> frames, int padding) {
    std::vector<stbrp_rect> rectangles;
    double area = 0;
    int widest = 1;
    for (const Size size : frames) {
        const stbrp_rect& cell = rectangles.emplace_back(
            stbrp_rect{.w = size.width + padding, .h = size.height + padding});
        area += static_cast<double>(cell.w) * cell.h;
        widest = std::max(widest, cell.w);
    }
    const int room = limits::imageSide - padding;
    const int squareSide = std::max(widest, floorToInt(std::ceil(std::sqrt(area))));
    for (const int width : {std::min(squareSide, room), room}) {
        if (packInto(rectangles, {width, room})) {
            return paddedArrangement(rectangles, padding);
        }
    }
    return std::nullopt;
}

} // namespace tilestride
