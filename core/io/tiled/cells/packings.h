#pragma once

#include "core/io/codecs/compression.h"
#include "core/io/tiled/tiled_map.h"

#include <algorithm>
#include <array>
#include <bit>

namespace tilestride::tiled {

static_assert(std::endian::native == std::endian::little, "gids are copied as files store them");

/// A compressed encoding of cells.
struct Packing {
    CellEncoding encoding;
    Compression method;
    std::string_view name;
};

inline constexpr std::array packings{Packing{CellEncoding::Zlib, Compression::Zlib, "zlib"},
                                     Packing{CellEncoding::Gzip, Compression::Gzip, "gzip"},
                                     Packing{CellEncoding::Zstd, Compression::Zstd, "zstd"}};

inline std::optional<Packing> packingOf(CellEncoding encoding) {
    const auto found = std::ranges::find(packings, encoding, &Packing::encoding);
    return found == packings.end() ? std::nullopt : std::optional(*found);
}

} // namespace tilestride::tiled
