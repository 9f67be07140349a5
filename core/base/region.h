#pragma once

#include "core/base/geometry.h"

#include <cstdint>
#include <vector>

namespace tilestride {

/// A run of cells in one row. `right` lies just outside.
struct Span {
    int y = 0;
    int left = 0;
    int right = 0;

    friend constexpr auto operator<=>(const Span&, const Span&) = default;
};

/// Any set of cells, at a cost that follows its outline rather than its area.
class Region {
public:
    Region() = default;
    explicit Region(const Rect& rect);
    /// The spans may overlap and come in any order.
    explicit Region(std::vector<Span> spans);
    static Region fromCells(const std::vector<Point>& cells);

    /// Row by row, left to right; no two touch.
    const std::vector<Span>& spans() const { return m_spans; }
    bool empty() const { return m_spans.empty(); }
    bool contains(Point cell) const;
    std::int64_t area() const;
    Rect bounds() const;

    Region translated(Point by) const;
    /// With every cell that is at most `by` columns and rows from one of these.
    Region grown(int by) const;
    Region united(const Region& other) const;
    Region subtracted(const Region& other) const;
    Region intersected(const Region& other) const;

    template <class Visitor>
    void forEachCell(const Visitor& visit) const {
        for (const Span& span : m_spans) {
            for (int x = span.left; x < span.right; ++x) {
                visit(Point{x, span.y});
            }
        }
    }

    friend bool operator==(const Region&, const Region&) = default;

private:
    std::vector<Span> m_spans;
};

} // namespace tilestride
