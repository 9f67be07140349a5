#include "core/base/region.h"

#include <limits>

namespace tilestride {

Region::Region(const Rect& rect) {
    for (int y = rect.y; rect.width > 0 && y < rect.bottom(); ++y) {
        m_spans.push_back({y, rect.x, rect.right()});
    }
}

Region::Region(std::vector<Span> spans) {
    std::ranges::sort(spans);
    for (const Span& span : spans) {
        if (span.left >= span.right) {
            continue;
        }
        if (!m_spans.empty() && m_spans.back().y == span.y && m_spans.back().right >= span.left) {
            m_spans.back().right = std::max(m_spans.back().right, span.right);
        } else {
            m_spans.push_back(span);
        }
    }
}

Region Region::fromCells(const std::vector<Point>& cells) {
    std::vector<Span> spans;
    spans.reserve(cells.size());
    for (const Point cell : cells) {
        spans.push_back({cell.y, cell.x, cell.x + 1});
    }
    return Region(std::move(spans));
}

bool Region::contains(Point cell) const {
    const auto after =
        std::ranges::upper_bound(m_spans, Span{cell.y, cell.x, std::numeric_limits<int>::max()});
    return after != m_spans.begin() && (after - 1)->y == cell.y && cell.x < (after - 1)->right;
}

std::int64_t Region::area() const {
    std::int64_t cells = 0;
    for (const Span& span : m_spans) {
        cells += span.right - span.left;
    }
    return cells;
}

Rect Region::bounds() const {
    Rect all;
    for (const Span& span : m_spans) {
        all = all.united({span.left, span.y, span.right - span.left, 1});
    }
    return all;
}

Region Region::translated(Point by) const {
    Region moved = *this;
    for (Span& span : moved.m_spans) {
        span = {span.y + by.y, span.left + by.x, span.right + by.x};
    }
    return moved;
}

Region Region::grown(int by) const {
    std::vector<Span> spans;
    for (const Span& span : m_spans) {
        for (int y = span.y - by; y <= span.y + by; ++y) {
            spans.push_back({y, span.left - by, span.right + by});
        }
    }
    return Region(std::move(spans));
}

Region Region::united(const Region& other) const {
    std::vector<Span> both;
    std::ranges::merge(m_spans, other.m_spans, std::back_inserter(both));
    return Region(std::move(both));
}

Region Region::subtracted(const Region& other) const {
    Region rest;
    auto first = other.m_spans.begin();
    const auto last = other.m_spans.end();
    for (Span span : m_spans) {
        while (first != last && Point{first->right, first->y} <= Point{span.left, span.y}) {
            ++first;
        }
        for (auto cut = first; cut != last && cut->y == span.y && cut->left < span.right; ++cut) {
            if (cut->left > span.left) {
                rest.m_spans.push_back({span.y, span.left, cut->left});
            }
            span.left = cut->right;
        }
        if (span.left < span.right) {
            rest.m_spans.push_back(span);
        }
    }
    return rest;
}

Region Region::intersected(const Region& other) const {
    return subtracted(subtracted(other));
}

} // namespace tilestride
