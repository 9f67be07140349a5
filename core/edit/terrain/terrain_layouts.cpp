#include "core/edit/terrain/terrain_layouts.h"

#include "core/base/text.h"

namespace tilestride {
namespace {

/// Every mask of the kind, in ascending order. In a blob, a corner needs both its edges.
std::vector<int> ascendingMasks(TerrainKind kind) {
    constexpr int edgeBits = 0x55;
    std::vector<int> masks;
    for (int mask = 0; mask < 256; ++mask) {
        const int edges = mask & edgeBits;
        const int enclosed = (edges << 1) & (edges >> 1 | edges << 7);
        const int allowed = kind == TerrainKind::Corner ? ~edgeBits
                            : kind == TerrainKind::Edge ? edgeBits
                                                        : edgeBits | enclosed;
        if ((mask & ~allowed) == 0) {
            masks.push_back(mask);
        }
    }
    if (kind == TerrainKind::Mixed) {
        masks.push_back(-1);
    }
    return masks;
}

} // namespace

std::map<TileKey, TerrainMarks> TerrainLayout::marksAt(TileKey origin, std::uint8_t terrain,
                                                       std::uint8_t around) const {
    std::map<TileKey, TerrainMarks> placed;
    int index = 0;
    for (const int mask : masks) {
        const TileKey key = origin + Point{index % columns, index / columns};
        ++index;
        if (mask < 0 || (mask == 0 && kind == TerrainKind::Corner && around == 0)) {
            continue;
        }
        TerrainMarks& marks = placed[key];
        // With `around` on every side, the lone tile would pass for that other terrain.
        const bool lone = mask == 0 && kind != TerrainKind::Corner;
        for (std::size_t side = 0; side < marks.size(); ++side) {
            if (usesSide(kind, side) && !lone) {
                marks[side] = (mask >> side & 1) != 0 ? terrain : around;
            }
        }
    }
    return placed;
}

const std::vector<TerrainLayout>& terrainLayouts() {
    using enum TerrainKind;
    // clang-format off
    static const std::vector<TerrainLayout> layouts{
        {translatable("47 tiles, 8 × 6"), Mixed, 8, ascendingMasks(Mixed)},
        {translatable("47 tiles, 12 × 4 (Godot)"), Mixed, 12,
         {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
          17, 21, 85, 81,  29, 127, 253, 113, 31, 119,  -1, 245,
           1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
           0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {translatable("47 tiles, 7 × 7"), Mixed, 7,
         { 0,   4,  92, 124, 116,  80,  -1,
          16,  20,  87, 223, 241,  21,  64,
          29, 117,  85,  71, 221, 125, 112,
          31, 253, 113,  28, 127, 247, 209,
          23, 199, 213,  95, 255, 245,  81,
           5,  84,  93, 119, 215, 193,  17,
          -1,   1,   7, 197,  69,  68,  65}},
        {translatable("Box, 3 × 3"), Mixed, 3,
         {28, 124, 112,
          31, 255, 241,
           7, 199, 193}},
        {translatable("Box and inner corners, 5 × 3"), Mixed, 5,
         {28, 124, 112, 247, 223,
          31, 255, 241, 253, 127,
           7, 199, 193,  -1,  -1}},
        {translatable("16 corners, joined up"), Corner, 4,
         { 32,  10, 168,  40,
          136,  42, 170, 162,
            2, 130, 138, 160,
            0,   8,  34, 128}},
        {translatable("16 corners, in order"), Corner, 4, ascendingMasks(Corner)},
        {translatable("16 edges, joined up"), Edge, 4,
         {16, 20, 84, 80,
          17, 21, 85, 81,
           1,  5, 69, 65,
           0,  4, 68, 64}},
        {translatable("16 edges, in order"), Edge, 4, ascendingMasks(Edge)}};
    // clang-format on
    return layouts;
}

} // namespace tilestride
