// Cuts a polygon into trapezoids, with an upright line that sweeps it from left to right.

#include "core/play/collider.h"

#include <queue>

#include <optional>
#include <set>
#include <tuple>
#include <utility>

namespace tilestride {
namespace {

/// The product of two lengths up to this does not overflow.
constexpr Fixed largestPolygon = 2'000'000 * fixedPerPixel;

/// A side of the polygon that is not upright.
struct PolygonEdge {
    /// Its left and its right end.
    FixedVec from;
    FixedVec to;

    FixedVec span() const { return to - from; }
    /// Rounded down, and what that leaves out, in parts of the edge's width.
    std::pair<Fixed, Fixed> heightAt(Fixed x) const {
        const Fixed rise = span().y * (x - from.x);
        const Fixed whole = floorDiv(rise, span().x);
        return {from.y + whole, rise - whole * span().x};
    }
};

std::vector<PolygonEdge> edgesFromTheLeft(std::span<const FixedVec> corners) {
    std::vector<PolygonEdge> edges;
    edges.reserve(corners.size());
    FixedVec last = corners.back();
    for (const FixedVec corner : corners) {
        if (last.x != corner.x) {
            edges.push_back(last.x < corner.x ? PolygonEdge{last, corner}
                                              : PolygonEdge{corner, last});
        }
        last = corner;
    }
    std::ranges::stable_sort(edges, {}, [](const PolygonEdge& edge) { return edge.from.x; });
    return edges;
}

/// Also covers two edges that cross each other.
Collider colliderBetween(const PolygonEdge& a, const PolygonEdge& b, Fixed left, Fixed right) {
    const auto [topLeft, bottomLeft] =
        std::minmax({a.heightAt(left).first, b.heightAt(left).first});
    const auto [topRight, bottomRight] =
        std::minmax({a.heightAt(right).first, b.heightAt(right).first});
    const Box box{left, std::min(topLeft, topRight), right, std::max(bottomLeft, bottomRight)};
    return {.box = box,
            .top = {topLeft - box.top, topRight - box.top},
            .bottom = {box.bottom - bottomLeft, box.bottom - bottomRight}};
}

/// Keeps the edges that the line meets in order from the top down, where they bound the inside in
/// pairs. A piece lasts as long as its pair, so a corner cuts only the pieces next to it.
class PolygonCutter {
public:
    explicit PolygonCutter(std::span<const FixedVec> corners)
        : m_edges(edgesFromTheLeft(corners)), m_states(m_edges.size()), m_line(Order{this}) {}

    /// Nothing, if the edges cross so often that the pieces would be out of all proportion.
    std::optional<std::vector<Collider>> cut() && {
        const std::size_t mostPieces = 8 * m_edges.size() + 10'000;
        m_pieces.reserve(m_edges.size());
        for (std::size_t next = 0; next < m_edges.size() || !m_leaving.empty();) {
            m_x = m_leaving.empty() ? m_edges[next].from.x : m_leaving.top().first;
            m_x = next < m_edges.size() ? std::min(m_x, m_edges[next].from.x) : m_x;
            std::vector<std::size_t> entering = takeOutLeaving();
            for (; next < m_edges.size() && m_edges[next].from.x == m_x; ++next) {
                entering.push_back(next);
                m_leaving.emplace(m_edges[next].to.x, next);
            }
            std::ranges::for_each(entering, [this](std::size_t edge) { putIn(edge); });
            pairUp();
            if (m_pieces.size() > mostPieces) {
                return std::nullopt;
            }
        }
        return std::move(m_pieces);
    }

private:
    struct Order {
        const PolygonCutter* cutter;

        bool operator()(std::size_t a, std::size_t b) const {
            return cutter->isAbove(a, b, cutter->m_x);
        }
    };
    using Line = std::set<std::size_t, Order>;
    enum class Side { OffTheLine, Unknown, Top, Bottom };

    struct EdgeState {
        Side side = Side::OffTheLine;
        Line::const_iterator place;
        /// The other edge of its piece, and where that piece began.
        std::optional<std::size_t> partner;
        Fixed since = 0;
    };

    /// Just right of `x`. It is exact, and so a true order.
    bool isAbove(std::size_t a, std::size_t b, Fixed x) const {
        const auto key = [&](std::size_t own, std::size_t other) {
            const auto [whole, rest] = m_edges[own].heightAt(x);
            const Fixed width = m_edges[other].span().x;
            return std::tuple(whole, rest * width, m_edges[own].span().y * width, own);
        };
        return key(a, b) < key(b, a);
    }

    /// If the edge at `place` will cross the one above it, it leaves the line there.
    void watchForCrossing(Line::const_iterator place) {
        if (place == m_line.begin() || place == m_line.end()) {
            return;
        }
        const std::size_t above = *std::prev(place);
        const Fixed last = std::min(m_edges[above].to.x, m_edges[*place].to.x) - 1;
        const auto hasCrossed = [&](Fixed x) { return isAbove(*place, above, x); };
        if (last >= m_x && hasCrossed(last)) {
            m_leaving.emplace(firstWhere(m_x, last, hasCrossed), *place);
        }
    }

    /// Returns those that do not end here, and so come back in another place.
    std::vector<std::size_t> takeOutLeaving() {
        std::vector<std::size_t> crossing;
        while (!m_leaving.empty() && m_leaving.top().first == m_x) {
            const std::size_t edge = m_leaving.top().second;
            m_leaving.pop();
            if (std::exchange(m_states[edge].side, Side::OffTheLine) == Side::OffTheLine) {
                continue;
            }
            endPiece(edge);
            const auto below = m_line.erase(m_states[edge].place);
            m_lastChange = below;
            watchForCrossing(below);
            if (below != m_line.end()) {
                m_disturbed.push_back(*below);
            }
            if (m_edges[edge].to.x > m_x) {
                crossing.push_back(edge);
            }
        }
        return crossing;
    }

    void putIn(std::size_t edge) {
        const auto place = m_line.insert(m_lastChange, edge);
        m_lastChange = place;
        m_states[edge] = {.side = Side::Unknown, .place = place};
        m_disturbed.push_back(edge);
        watchForCrossing(place);
        watchForCrossing(std::next(place));
    }

    void pairUp() {
        std::erase_if(m_disturbed,
                      [this](std::size_t edge) { return m_states[edge].side == Side::OffTheLine; });
        std::ranges::sort(m_disturbed, m_line.key_comp());
        for (const std::size_t edge : m_disturbed) {
            auto place = m_states[edge].place;
            while (place != m_line.end() && changeSide(place)) {
                ++place;
            }
        }
        m_disturbed.clear();
    }

    /// Makes an edge fit the one above it, and says whether it did not before.
    bool changeSide(Line::const_iterator place) {
        EdgeState& state = m_states[*place];
        if (place == m_line.begin() || m_states[*std::prev(place)].side == Side::Bottom) {
            if (state.side != Side::Top) {
                endPiece(*place);
            }
            return std::exchange(state.side, Side::Top) != Side::Top;
        }
        const std::size_t top = *std::prev(place);
        if (state.side == Side::Bottom && state.partner == top) {
            return false;
        }
        endPiece(top);
        endPiece(*place);
        state = {Side::Bottom, place, top, m_x};
        m_states[top] = {Side::Top, std::prev(place), *place, m_x};
        return true;
    }

    void endPiece(std::size_t edge) {
        EdgeState& state = m_states[edge];
        if (const auto partner = std::exchange(state.partner, std::nullopt)) {
            m_states[*partner].partner.reset();
            m_pieces.push_back(colliderBetween(m_edges[edge], m_edges[*partner], state.since, m_x));
        }
    }

    using Leaving = std::pair<Fixed, std::size_t>;

    std::vector<PolygonEdge> m_edges;
    std::vector<EdgeState> m_states;
    Fixed m_x = 0;
    Line m_line;
    /// An edge mostly goes where another has just ended or begun.
    Line::const_iterator m_lastChange = m_line.end();
    std::priority_queue<Leaving, std::vector<Leaving>, std::greater<>> m_leaving;
    /// Those that have another edge above them than before.
    std::vector<std::size_t> m_disturbed;
    std::vector<Collider> m_pieces;
};

} // namespace

std::vector<Collider> polygonColliders(std::span<const Vec2> points, const Transform& placement,
                                       Role role, EntityId entity) {
    if (points.empty()) {
        return {};
    }
    std::vector<FixedVec> corners;
    Box bounds = Box::at(toFixed(placement.map(points.front())), {});
    for (const Vec2 point : points) {
        corners.push_back(toFixed(placement.map(point)));
        bounds = bounds.united(Box::at(corners.back(), {}));
    }
    const bool canBeCut =
        !bounds.empty() && std::max(bounds.size().x, bounds.size().y) <= largestPolygon;
    auto pieces = canBeCut ? PolygonCutter(corners).cut() : std::nullopt;
    if (!pieces) {
        return {{bounds, role, entity}};
    }
    for (Collider& piece : *pieces) {
        piece.role = role;
        piece.entity = entity;
    }
    return std::move(*pieces);
}

} // namespace tilestride
