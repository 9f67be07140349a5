#pragma once

#include "core/model/tile_grid.h"

#include <utility>

namespace tilestride {

/// Boxes around the cells that differ between two versions of a grid, of tiles or of values.
/// They are tight for a small edit, and whole chunks for a large one.
template <class Cells>
std::vector<Rect> changedCells(const Cells& before, const Cells& after) {
    constexpr std::size_t mostSearched = 8;
    std::vector<Rect> boxes = changedChunks(before, after);
    if (boxes.size() <= mostSearched) {
        for (Rect& box : boxes) {
            Region(std::exchange(box, {})).forEachCell([&](Point cell) {
                if (before.at(cell) != after.at(cell)) {
                    box = box.united(Rect::at(cell, {1, 1}));
                }
            });
        }
        std::erase(boxes, Rect{});
    }
    return boxes;
}

} // namespace tilestride
