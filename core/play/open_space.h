#pragma once

#include "core/play/fixed.h"

#include <span>
#include <vector>

namespace tilestride {

/// Tells in a few instructions that an area is clear of a set of boxes: a summed-area table of the
/// squares that they touch.
class OpenSpace {
public:
    /// Covers nothing.
    OpenSpace() = default;
    /// Charts `region` in squares no larger than `grain`.
    OpenSpace(const Box& region, Fixed grain, std::span<const Box> taken);

    /// True only if `area` is in the region and overlaps no box. Close to a box it may be false.
    bool covers(const Box& area) const {
        if (area.left <= m_region.left || area.top <= m_region.top ||
            area.right >= m_region.right || area.bottom >= m_region.bottom || area.empty()) {
            return false;
        }
        const Box squares = squaresOf(area);
        return m_sums[slotOf(squares.right, squares.bottom)] +
                   m_sums[slotOf(squares.left, squares.top)] ==
               m_sums[slotOf(squares.left, squares.bottom)] +
                   m_sums[slotOf(squares.right, squares.top)];
    }

private:
    Box squaresOf(const Box& box) const {
        return {(box.left - m_region.left) >> m_shift, (box.top - m_region.top) >> m_shift,
                ((box.right - 1 - m_region.left) >> m_shift) + 1,
                ((box.bottom - 1 - m_region.top) >> m_shift) + 1};
    }
    std::size_t slotOf(Fixed column, Fixed row) const {
        return static_cast<std::size_t>(row * m_stride + column);
    }

    Box m_region;
    /// A square's side is two to this power.
    int m_shift = 0;
    Fixed m_stride = 0;
    /// For each corner, how many squares above and left of it are taken.
    std::vector<std::uint32_t> m_sums;
};

} // namespace tilestride
