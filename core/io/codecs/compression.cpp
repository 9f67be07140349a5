#include "core/io/codecs/compression.h"

#include "core/base/limits.h"

#include <fmt/core.h>
#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <memory>
#include <new>
#include <span>

namespace tilestride {
namespace {

enum class Fault { NoRoom, Damaged };
/// How many bytes came out.
using Unpacked = tl::expected<std::size_t, Fault>;

template <class State, class Release>
std::unique_ptr<State, Release> owned(State* state, Release release) {
    if (!state) {
        throw std::bad_alloc();
    }
    return {state, release};
}

Unpacked inflateWith(decltype(libdeflate_zlib_decompress)* run, std::span<char> room,
                     std::string_view packed) {
    const auto state = owned(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    std::size_t size = 0;
    const auto result =
        run(state.get(), packed.data(), packed.size(), room.data(), room.size(), &size);
    if (result == LIBDEFLATE_SUCCESS) {
        return size;
    }
    return tl::unexpected(result == LIBDEFLATE_INSUFFICIENT_SPACE ? Fault::NoRoom : Fault::Damaged);
}

Unpacked inflateInto(std::span<char> room, std::string_view packed) {
    const bool isGzip = packed.starts_with("\x1f\x8b");
    return inflateWith(isGzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress, room,
                       packed);
}

Unpacked inflateBareInto(std::span<char> room, std::string_view packed) {
    return inflateWith(libdeflate_deflate_decompress, room, packed);
}

Unpacked unzstdInto(std::span<char> room, std::string_view packed) {
    const auto size = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
    if (ZSTD_isError(size) == 0) {
        return size;
    }
    const bool full = ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall;
    return tl::unexpected(full ? Fault::NoRoom : Fault::Damaged);
}

/// `most` is only a claim, so more room is given only to data that has filled what it had.
Unpacked unpackGradually(decltype(inflateInto)* unpack, std::string_view packed, std::size_t most,
                         std::string& bytes) {
    constexpr std::size_t growth = 8;
    for (std::size_t room = (packed.size() + 4096) * 32;; room *= growth) {
        bytes.clear();
        bytes.shrink_to_fit();
        bytes.resize(std::min(room, most));
        const Unpacked got = unpack(bytes, packed);
        if (got || got.error() == Fault::Damaged || room >= most) {
            return got;
        }
    }
}

std::string deflated(std::string_view bytes, bool gzip) {
    constexpr int level = 4;
    const auto state = owned(libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    // Gzip has the longer header of the two.
    std::string packed(libdeflate_gzip_compress_bound(state.get(), bytes.size()), '\0');
    const auto run = gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    packed.resize(run(state.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

std::string zstdPacked(std::string_view bytes) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const auto size = ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(),
                                    ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

} // namespace

Result<std::string> decompress(std::string_view packed, Compression method, std::size_t size) {
    const auto refuse = [](const std::string& why) {
        return failure({{}, {}, "the compressed data " + why});
    };
    if (size > limits::fileBytes) {
        return refuse(fmt::format("would unpack to {} MiB, over the limit of {} MiB", size >> 20,
                                  limits::fileBytes >> 20));
    }
    std::string bytes;
    const Unpacked got = unpackGradually(method == Compression::Zstd ? unzstdInto : inflateInto,
                                         packed, size, bytes);
    if (got == size) {
        return bytes;
    }
    if (got) {
        return refuse(fmt::format("unpacks to {} bytes, but {} are needed", *got, size));
    }
    return refuse(got.error() == Fault::Damaged
                      ? "is damaged or cut short"
                      : fmt::format("unpacks to more than the {} bytes that it should", size));
}

bool inflatesWithin(std::string_view packed, std::size_t most) {
    constexpr std::size_t header = 2;
    std::string bytes;
    return packed.size() > header &&
           unpackGradually(inflateBareInto, packed.substr(header), most, bytes).has_value();
}

std::string compress(std::string_view bytes, Compression method) {
    return method == Compression::Zstd ? zstdPacked(bytes)
                                       : deflated(bytes, method == Compression::Gzip);
}

} // namespace tilestride
