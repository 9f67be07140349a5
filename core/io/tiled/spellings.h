#pragma once

#include "core/io/tiled/tiled_map.h"

#include <algorithm>
#include <array>

/// How both of Tiled's syntaxes spell choices. Each list is in the order of its enumerators.
namespace tilestride::tiled::spelling {

template <std::size_t Count>
using List = std::array<std::string_view, Count>;

inline constexpr List<4> orientation{"orthogonal", "isometric", "staggered", "hexagonal"};
inline constexpr List<4> renderOrder{"right-down", "right-up", "left-down", "left-up"};
inline constexpr List<2> staggerAxis{"x", "y"};
inline constexpr List<3> alignX{"left", "center", "right"};
inline constexpr List<3> alignY{"top", "center", "bottom"};
inline constexpr List<3> wangKind{"corner", "edge", "mixed"};
inline constexpr List<6> shape{"rectangle", "ellipse", "point", "polygon", "polyline", "capsule"};
/// Row by row.
inline constexpr List<9> pivot{"topleft", "top",        "topright", "left",       "center",
                               "right",   "bottomleft", "bottom",   "bottomright"};

template <class Choice, std::size_t Count>
std::optional<Choice> parse(const List<Count>& list, std::string_view word) {
    const auto found = std::ranges::find(list, word);
    return found == list.end() ? std::nullopt
                               : std::optional(static_cast<Choice>(found - list.begin()));
}

template <class Choice, std::size_t Count>
std::string_view spell(const List<Count>& list, Choice choice) {
    return list.at(static_cast<std::size_t>(choice));
}

inline std::optional<Vec2> parsePivot(std::string_view word) {
    const auto index = parse<int>(pivot, word);
    if (!index) {
        return std::nullopt;
    }
    const int row = *index / 3;
    return Vec2{*index % 3 / 2.0, row / 2.0};
}

/// The nearest of the nine.
inline std::string_view spellPivot(Vec2 share) {
    const auto third = [](double part) { return part < 0.25 ? 0 : (part > 0.75 ? 2 : 1); };
    return spell(pivot, third(share.y) * 3 + third(share.x));
}

} // namespace tilestride::tiled::spelling
