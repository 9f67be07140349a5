#pragma once

#include "core/scene/camera.h"
#include "core/scene/draw_list.h"

#include <array>

namespace tilestride {

/// What any graphics library can draw: part of an image, or a plain colour, between four corners.
struct Quad {
    /// In the screen's pixels.
    std::array<Vec2, 4> corners;
    /// Null for a plain colour.
    const ImageRef* image = nullptr;
    /// The point of the image at each corner, from 0 to 1.
    std::array<Vec2, 4> imageCorners;
    /// To multiply the image by. Its alpha includes the layer's opacity.
    Color color = Color::white();
};

/// Gives what `shot` shows of `list`, back to front. Text and the designer's marks are left out,
/// and a shape with no picture is its box.
void forEachQuad(const DrawList& list, const Shot& shot,
                 const std::function<void(const Quad&)>& visit);

} // namespace tilestride
