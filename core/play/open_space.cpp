#include "core/play/open_space.h"

#include <bit>

namespace tilestride {

OpenSpace::OpenSpace(const Box& region, Fixed grain, std::span<const Box> taken)
    : m_region(region),
      m_shift(std::countr_zero(std::bit_floor(static_cast<std::uint64_t>(grain)))) {
    const Box all = squaresOf(region);
    m_stride = all.right + 1;
    m_sums.resize(slotOf(0, all.bottom + 1));
    for (const Box& box : taken) {
        // A box without width or height can be overlapped too.
        const Box squares = squaresOf(box.united(Box::at(box.corner(), {1, 1})));
        const Fixed lastRow = std::min(squares.bottom, all.bottom);
        const Fixed lastColumn = std::min(squares.right, all.right);
        for (Fixed row = std::max(squares.top, Fixed{0}); row < lastRow; ++row) {
            for (Fixed column = std::max(squares.left, Fixed{0}); column < lastColumn; ++column) {
                m_sums[slotOf(column + 1, row + 1)] = 1;
            }
        }
    }
    for (Fixed row = 1; row <= all.bottom; ++row) {
        std::uint32_t inRow = 0;
        for (Fixed column = 1; column <= all.right; ++column) {
            inRow += m_sums[slotOf(column, row)];
            m_sums[slotOf(column, row)] = m_sums[slotOf(column, row - 1)] + inRow;
        }
    }
}

} // namespace tilestride
