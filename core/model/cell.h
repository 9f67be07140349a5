#pragma once

#include "core/base/geometry.h"
#include "core/model/ids.h"

#include <cstdint>

namespace tilestride {

/// A tile's column (x) and row (y) in its atlas. Unlike its number, this stays the same when the
/// atlas grows. In a collection of images, x is the tile's id and y is 0.
using TileKey = Point;

struct TileRef {
    SheetId sheet;
    TileKey key;

    explicit constexpr operator bool() const { return static_cast<bool>(sheet); }
    friend constexpr auto operator<=>(const TileRef&, const TileRef&) = default;
};

/// How a tile is turned. The diagonal flip swaps the axes first; then the mirrors apply.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;
    /// A turn of 120 degrees, on hexagonal levels only.
    bool hexagonal = false;

    static constexpr std::uint32_t mask = 0xf000'0000;

    /// The top four bits of a word, laid out as in Tiled's files.
    static constexpr Flips fromBits(std::uint32_t word) {
        const auto bit = [word](int index) { return (word >> index & 1) != 0; };
        return {bit(31), bit(30), bit(29), bit(28)};
    }
    constexpr std::uint32_t bits() const {
        const auto bit = [](bool set, int index) { return set ? std::uint32_t{1} << index : 0; };
        return bit(horizontal, 31) | bit(vertical, 30) | bit(diagonal, 29) | bit(hexagonal, 28);
    }

    constexpr Flips mirroredX() const { return {!horizontal, vertical, diagonal, hexagonal}; }
    constexpr Flips mirroredY() const { return {horizontal, !vertical, diagonal, hexagonal}; }
    constexpr Flips turnedClockwise() const {
        return {!vertical, horizontal, !diagonal, hexagonal};
    }

    friend constexpr auto operator<=>(const Flips&, const Flips&) = default;
};

/// What one cell of a tile layer shows.
struct Cell {
    TileRef tile;
    Flips flips;

    constexpr bool empty() const { return !tile; }
    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
};

} // namespace tilestride
